import { type ReactNode, useId } from 'react';
import { useStanding } from '@/components/player/useStanding';
import { Button } from '@/components/ui/Button';
import { Dialog } from '@/components/ui/Dialog';
import { levelAddress } from '@/lib/engine/address';
import type { Level } from '@/lib/engine/game';
import { range } from '@/lib/engine/grid';
import { levelArtUrl } from '@/lib/site';
import { useSession, useTable } from '../context';
import styles from './Levels.module.css';

function LevelRow({ level, onChoose }: { level: Level; onChoose(size?: number): void }): ReactNode {
  const isCurrent = useTable().level === level;
  const currentSize = useSession(({ round }) => round.deal.size);
  const standingIn = useStanding();
  const id = useId();
  const { sizes } = level;
  // A button's description lies over it, and so is no part of its name.
  return (
    <div
      className={styles.level}
      role="group"
      aria-label={level.name}
      data-current={isCurrent || undefined}
    >
      <Button
        tone="quiet"
        aria-describedby={id}
        aria-pressed={isCurrent}
        data-autofocus={isCurrent || undefined}
        onClick={() => onChoose()}
      >
        <img src={levelArtUrl('levels', level)} alt="" />
        <b>{level.name}</b>
      </Button>
      <p id={id}>
        <b>{sizes ? '' : standingIn(level)}</b> <span>{level.about}</span>
      </p>
      {sizes && (
        <div className={styles.sizes}>
          {range(sizes.max + 1)
            .slice(sizes.min)
            .map((size) => (
              <div key={size}>
                <Button
                  aria-describedby={`${id}-${size}`}
                  aria-pressed={isCurrent && size === currentSize}
                  onClick={() => onChoose(size)}
                >{`${size}×${size}`}</Button>
                <small id={`${id}-${size}`}>{standingIn(level, size)}</small>
              </div>
            ))}
        </div>
      )}
    </div>
  );
}

/** All of a game's levels and sizes, each with the player's record. */
export function Levels({ close }: { close(): void }): ReactNode {
  const { level: current, go } = useTable();
  return (
    <Dialog title={`${current.game.name}’s levels`} onClose={close}>
      {current.game.levels.map((level) => (
        <LevelRow
          key={level.id}
          level={level}
          onChoose={(size) => {
            close();
            go(levelAddress(level, size));
          }}
        />
      ))}
    </Dialog>
  );
}
