import { type ReactNode, useRef } from 'react';
import { useKeys } from '@/components/ui/useKeys';
import { type BlankoAction, type BlankoState, lettersOf } from '@/lib/games/blanko/rules';
import { Blank } from './Blank';
import styles from './PhraseRow.module.css';

interface Props {
  state: BlankoState;
  /** For each blank, whether to mark it as wrong. */
  wrong: readonly boolean[];
  live: boolean;
  act(action: BlankoAction): void;
}

function spelledOut({ phrase, blanks }: BlankoState): string {
  const spoken = [...phrase].map((letter, place) => (blanks.includes(place) ? 'blank' : letter));
  return spoken.map((letter) => letter.trim() || 'space').join(', ');
}

export function PhraseRow({ state, wrong, live, act }: Props): ReactNode {
  const row = useRef<HTMLDivElement>(null);
  const open = state.blanks.map((_, blank) => blank).filter((blank) => blank !== state.revealed);

  const nextToFill =
    open.find((blank) => !state.letters[blank]) ?? Math.max(0, wrong.indexOf(true));

  function focus(blank: number | undefined): void {
    if (blank !== undefined) row.current?.querySelectorAll('input')[blank].focus();
  }

  function leave(blank: number, way: 'back' | 'on'): void {
    focus(way === 'on' ? open.find((next) => next > blank) : open.findLast((last) => last < blank));
  }

  /** Spreads letters over the blanks: from this one on, or from the first if they fill them all. */
  function enter(blank: number, letters: string[]): void {
    const whole = letters.length === state.blanks.length;
    const targets = whole ? letters.map((_, index) => index) : open.filter((next) => next >= blank);
    const used = targets.slice(0, letters.length);
    used.forEach((target, index) => act({ blank: target, letter: letters[index] }));
    if (used.length > 0) leave(used[used.length - 1], 'on');
  }

  // A letter typed with the focus elsewhere goes to the first empty blank.
  useKeys(({ key }) => {
    if (!live || !/^[a-z]$/i.test(key)) return false;
    focus(nextToFill);
    enter(nextToFill, lettersOf(key));
    return true;
  });

  return (
    <>
      <div
        ref={row}
        className={styles.row}
        role="group"
        aria-label="Phrase"
        aria-describedby="clue spelling"
      >
        {[...state.phrase].map((character, place) => {
          const blank = state.blanks.indexOf(place);
          return (
            <div
              key={place}
              className={styles.box}
              data-space={character === ' ' || undefined}
              data-next={blank === nextToFill || undefined}
            >
              {blank < 0 ? (
                character
              ) : (
                <Blank
                  name={`Letter ${place + 1}`}
                  letter={state.letters[blank]}
                  wrong={wrong[blank]}
                  readOnly={!live || blank === state.revealed}
                  onSet={(letter) => act({ blank, letter })}
                  onEnter={(letters) => enter(blank, letters)}
                  onLeave={(way) => leave(blank, way)}
                />
              )}
            </div>
          );
        })}
      </div>
      <p id="spelling" hidden>
        {spelledOut(state)}
      </p>
    </>
  );
}
