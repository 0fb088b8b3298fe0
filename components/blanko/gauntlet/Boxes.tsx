import { type CSSProperties, type ReactNode, useLayoutEffect, useRef, useState } from 'react';
import { commandFor } from '@/components/ui/keys';
import { type GuessingState, isLocked, tilesOf, wordsOf } from '@/lib/games/blanko/guessing';
import styles from './GauntletBoard.module.css';
import { INPUTS } from './inputs';
import type { Typing } from './useTyping';
import { directionOf, Words } from './Words';

interface Props {
  state: GuessingState;
  /** Without it, the boxes are only looked at. */
  typing?: Typing;
  showsAnswer: boolean;
  describedBy: string;
}

/** How many boxes a line must have room for: the longest word, within reason, and a third of the phrase. */
function boxesAcross(tiles: readonly string[]): number {
  const longest = Math.max(...wordsOf(tiles).map(({ length }) => length));
  return Math.max(8, longest > 14 ? 10 : longest, Math.ceil(tiles.length / 3));
}

/** The phrase being played, which wraps between its words. */
export function Boxes({ state, typing, showsAnswer, describedBy }: Props): ReactNode {
  const { questions, current, letters } = state;
  const question = questions[current];
  const { phrase, blanks } = question;
  const tiles = tilesOf(question);
  /** What a dead key or an input method has put in the cursor's box, and has not finished. */
  const [composing, setComposing] = useState<string>();
  const cursor = useRef<HTMLInputElement>(null);

  // The focus follows the cursor, unless a screen reader's user is working the keys on the screen.
  useLayoutEffect(() => {
    if (!document.activeElement?.closest('[data-keyboard], dialog, [data-card]'))
      cursor.current?.focus({ preventScroll: true });
  }, [state, typing?.cursor]);

  function box(place: number): ReactNode {
    const blank = blanks.indexOf(place);
    if (blank < 0)
      return (
        <div key={place} className={styles.tile}>
          {tiles[place]}
        </div>
      );
    const locked = isLocked(question, blank);
    const isNext = blank === typing?.cursor;
    return (
      <div
        key={place}
        className={styles.tile}
        data-open
        data-next={isNext || undefined}
        data-mark={locked ? 'right' : undefined}
        data-shown={(showsAnswer && !locked) || undefined}
      >
        <input
          ref={isNext ? cursor : undefined}
          aria-label={`Letter ${place + 1}`}
          value={showsAnswer || locked ? tiles[place] : (isNext && composing) || letters[blank]}
          disabled={!typing || locked}
          // The level has a keyboard of its own, which the phone's would cover.
          inputMode="none"
          autoComplete="off"
          spellCheck={false}
          onFocus={() => typing?.moveTo(blank)}
          onKeyDown={(event) => {
            const command = commandFor(INPUTS, event);
            if (!command || composing !== undefined || event.key === 'Process') return;
            event.preventDefault();
            typing?.run(command, event.key);
          }}
          onChange={({ target: { value } }) =>
            composing === undefined
              ? typing?.run('type', value.replace(letters[blank], ''))
              : setComposing(value)
          }
          onCompositionStart={() => setComposing('')}
          onCompositionEnd={({ data }) => {
            setComposing(undefined);
            typing?.run('type', data);
          }}
          onPaste={(event) => {
            event.preventDefault();
            typing?.run('type', event.clipboardData.getData('text'));
          }}
        />
      </div>
    );
  }

  return (
    <div
      key={current}
      className={styles.phrase}
      style={{ '--length': tiles.length, '--across': boxesAcross(tiles) } as CSSProperties}
      dir={directionOf(phrase)}
      role="group"
      aria-label="Phrase"
      aria-describedby={describedBy}
      translate="no"
      data-deal
    >
      <Words tiles={tiles} className={styles.word} draw={box} />
    </div>
  );
}
