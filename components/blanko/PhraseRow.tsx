import { type ReactNode, type Ref, useId, useImperativeHandle, useRef } from 'react';
import type { BoardProps } from '@/components/table/level';
import { useSettled } from '@/components/ui/useSettled';
import { range } from '@/lib/engine/grid';
import { type BlankoAction, type BlankoState, isRight, lettersOf } from '@/lib/games/blanko/rules';
import { Blank } from './Blank';
import styles from './PhraseRow.module.css';

export interface Typist {
  /** Enters text at the blank that is to be filled next. */
  type(text: string): void;
}

interface Props extends BoardProps<BlankoState, BlankoAction> {
  ref?: Ref<Typist>;
  clueId?: string;
}

/** None is called wrong until all are filled. */
export function wrongBlanks(state: BlankoState): number[] {
  if (!state.letters.every(Boolean)) return [];
  return range(state.blanks.length).filter((blank) => !isRight(state, blank));
}

function spelledOut({ phrase, blanks }: BlankoState): string {
  const spoken = [...phrase].map((letter, place) => (blanks.includes(place) ? 'blank' : letter));
  return spoken.map((letter) => letter.trim() || 'space').join(', ');
}

export function PhraseRow({ state, act, onSettled, ref, clueId = '' }: Props): ReactNode {
  const row = useRef<HTMLDivElement>(null);
  const spellingId = useId();
  const wrong = wrongBlanks(state);
  useSettled(row, state, onSettled);
  const open = state.blanks.map((_, blank) => blank).filter((blank) => blank !== state.revealed);

  const nextToFill = open.find((blank) => !state.letters[blank]) ?? wrong[0] ?? 0;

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
    used.forEach((target, index) => act?.({ blank: target, letter: letters[index] }));
    if (used.length > 0) leave(used[used.length - 1], 'on');
  }

  useImperativeHandle(ref, () => ({
    type(text) {
      focus(nextToFill);
      enter(nextToFill, lettersOf(text));
    },
  }));

  return (
    <>
      <div
        ref={row}
        className={styles.row}
        role="group"
        aria-label="Phrase"
        aria-describedby={`${clueId} ${spellingId}`}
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
                  wrong={wrong.includes(blank)}
                  readOnly={!act || blank === state.revealed}
                  onSet={(letter) => act?.({ blank, letter })}
                  onEnter={(letters) => enter(blank, letters)}
                  onLeave={(way) => leave(blank, way)}
                />
              )}
            </div>
          );
        })}
      </div>
      <p id={spellingId} hidden>
        {spelledOut(state)}
      </p>
    </>
  );
}
