import { type CSSProperties, memo, type ReactNode } from 'react';
import { HintArrow } from '@/components/ui/HintArrow';
import type { Direction } from '@/lib/engine/grid';
import styles from './Candy.module.css';
import type { Motion } from './motion';

/** Pictures side by side in one file. */
export interface Sprite {
  url: string;
  length: number;
}

/** How a cell looks and reads. Pictures are given by their place in the sprite. */
export interface Look {
  words: string;
  /** What a screen reader adds after a pause. */
  description?: string;
  picture?: number;
  /** What lies under the candy. */
  floor?: number;
  /** It holds something that stays put, or is no part of the board. Candies fall behind it. */
  fixed?: 'block' | 'hole';
}

/** Only a cell that moves is given these, so that the others are not drawn or styled again. */
export interface Timing {
  /** Counts the board's steps and gestures. Each starts a motion afresh. */
  count?: number;
  /** How many links its chain of blasts has. */
  waves?: number;
  speedUp?: number;
}

interface Props extends Motion, Look, Timing {
  id: string;
  name: string;
  sprite: Sprite;
  selected: boolean;
  cursor: boolean;
  /** A new one starts a hint's pulse again. */
  pulse?: number;
  /** The way that a hint says this candy should go. */
  arrow?: Direction;
}

/** An image element, which nothing that recolours a page will touch. */
export function Picture({
  sprite,
  place,
  className = '',
  hint,
}: {
  sprite: Sprite;
  place: number;
  className?: string;
  hint?: boolean;
}): ReactNode {
  const style = { objectPosition: `${(100 * place) / (sprite.length - 1)}% 0` };
  return (
    <img
      className={`${styles.picture} ${className}`}
      src={sprite.url}
      alt=""
      style={style}
      data-hint={hint || undefined}
    />
  );
}

export const CandyCell = memo(function CandyCell(props: Props): ReactNode {
  const {
    id,
    name,
    words,
    picture,
    floor,
    fixed,
    sprite,
    selected,
    cursor,
    count = 0,
    pulse,
    arrow,
  } = props;
  const { kind, x = 0, y = 0, from, leaving, wave } = fixed ? ({} as Motion) : props;
  const timing = { '--waves': props.waves, '--speed-up': props.speedUp };
  return (
    // eslint-disable-next-line jsx-a11y/role-supports-aria-props -- ARIA 1.3 allows a description on any role.
    <div
      role="gridcell"
      id={id}
      aria-label={`${name} ${words}`}
      aria-description={props.description}
      aria-selected={selected}
      className={styles.cell}
      data-cursor={cursor || undefined}
      data-fixed={fixed}
    >
      {floor !== undefined && <Picture sprite={sprite} place={floor} className={styles.floor} />}
      {picture !== undefined && (
        <span
          key={kind === 'spring' || kind === 'appear' ? count : undefined}
          className={styles.candy}
          data-motion={kind}
          data-odd={count % 2 === 1 || undefined}
          style={kind && ({ ...timing, '--x': x, '--y': y, '--from': from } as CSSProperties)}
        >
          <Picture key={pulse} sprite={sprite} place={picture} hint={pulse !== undefined} />
        </span>
      )}
      {leaving !== undefined && (
        <span
          key={`leaving ${count}`}
          className={styles.leaving}
          style={{ ...timing, '--wave': wave } as CSSProperties}
        >
          <Picture sprite={sprite} place={leaving} />
        </span>
      )}
      {arrow && <HintArrow direction={arrow} />}
    </div>
  );
});
