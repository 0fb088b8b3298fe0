import { type CSSProperties, type ReactNode, useLayoutEffect, useRef } from 'react';
import { commandFor } from '@/components/ui/keys';
import { type GauntletState, isLocked, livesOf } from '@/lib/games/blanko/gauntletRules';
import { wordsOf } from '@/lib/games/blanko/puzzles';
import styles from './GauntletBoard.module.css';
import { INPUTS } from './inputs';
import type { Typing } from './useTyping';

interface Props {
  state: GauntletState;
  /** Without it, the boxes are only looked at. */
  typing?: Typing;
  describedBy: string;
}

/** The phrase being played, which wraps between its words. With no lives left it shows the answer. */
export function Boxes({ state, typing, describedBy }: Props): ReactNode {
  const { puzzles, current, letters } = state;
  const puzzle = puzzles[current];
  const { phrase, blanks } = puzzle;
  const isLost = livesOf(state) === 0;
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
          {phrase[place]}
        </div>
      );
    const locked = isLocked(puzzle, blank);
    const isNext = blank === typing?.cursor;
    return (
      <div
        key={place}
        className={styles.tile}
        data-open
        data-next={isNext || undefined}
        data-mark={locked ? 'right' : undefined}
        data-shown={(isLost && !locked) || undefined}
      >
        <input
          ref={isNext ? cursor : undefined}
          aria-label={`Letter ${place + 1}`}
          value={isLost ? phrase[place] : letters[blank]}
          disabled={!typing || locked}
          // The level has a keyboard of its own, which the phone's would cover.
          inputMode="none"
          autoComplete="off"
          spellCheck={false}
          onFocus={() => typing?.moveTo(blank)}
          onKeyDown={(event) => {
            const command = commandFor(INPUTS, event);
            if (!command) return;
            event.preventDefault();
            typing?.run(command, event.key);
          }}
          onChange={({ target }) => typing?.run('type', target.value.replace(letters[blank], ''))}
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
      style={{ '--length': phrase.length } as CSSProperties}
      role="group"
      aria-label="Phrase"
      aria-describedby={describedBy}
      translate="no"
    >
      {wordsOf(phrase).map((word) => (
        <div key={word[0]} className={styles.word}>
          {word.map(box)}
        </div>
      ))}
    </div>
  );
}
