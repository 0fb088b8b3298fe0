import {
  type CSSProperties,
  type MouseEvent,
  type ReactNode,
  type Ref,
  useId,
  useImperativeHandle,
  useRef,
} from 'react';
import type { BoardProps } from '@/components/table/levelView';
import { useSettled } from '@/components/ui/useSettled';
import { range } from '@/lib/engine/grid';
import { type BlankoAction, type BlankoState, isRight, lettersOf } from '@/lib/games/blanko/rules';
import { Blank } from './Blank';
import styles from './PhraseRow.module.css';
import { spelledOut } from './spelling';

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

/** The clue and the phrase. A narrow board repeats the blanks under it, large enough for a finger. */
export function PhraseRow({ state, act, onSettled, ref, clueId }: Props): ReactNode {
  const { phrase, blanks, letters, revealed } = state;
  const row = useRef<HTMLDivElement>(null);
  const id = useId();
  useSettled(row, state, onSettled);
  const wrong = wrongBlanks(state);
  const isFull = letters.every(Boolean);
  const open = range(blanks.length).filter((blank) => blank !== revealed);
  const nextToFill = open.find((blank) => !letters[blank]) ?? wrong[0] ?? 0;

  function markOf(blank: number): string | undefined {
    if (wrong.includes(blank)) return 'wrong';
    return blank >= 0 && (isFull || blank === revealed) ? 'right' : undefined;
  }

  function focus(blank: number | undefined): void {
    if (blank !== undefined) row.current?.querySelectorAll('input')[blank].focus();
  }

  function leave(blank: number, way: 'back' | 'on'): void {
    focus(way === 'on' ? open.find((next) => next > blank) : open.findLast((last) => last < blank));
  }

  /** Spreads letters over the blanks: from this one on, or from the first if they fill them all. */
  function enter(blank: number, text: string[]): void {
    const isPhrase = text.length === lettersOf(phrase).length;
    const typed = isPhrase
      ? blanks.map((place) => text[lettersOf(phrase.slice(0, place)).length])
      : text;
    const targets =
      typed.length === blanks.length ? range(blanks.length) : open.filter((next) => next >= blank);
    const used = targets.slice(0, typed.length);
    used.forEach((target, index) => act?.({ blank: target, letter: typed[index] }));
    if (used.length > 0) leave(used[used.length - 1], 'on');
  }

  useImperativeHandle(ref, () => ({
    type(text) {
      focus(nextToFill);
      enter(nextToFill, lettersOf(text));
    },
  }));

  function onPress({ target }: MouseEvent): void {
    const { dataset, tagName } = target as HTMLElement;
    if (act && tagName !== 'INPUT') focus(dataset.blank ? Number(dataset.blank) : nextToFill);
  }

  return (
    <div
      className={styles.felt}
      data-solved={(isFull && wrong.length === 0) || undefined}
      onClick={onPress}
    >
      <p className={styles.clue} id={clueId ?? `${id}clue`} aria-live="polite" data-deal>
        {state.clue}
      </p>
      <div
        ref={row}
        className={styles.row}
        role="group"
        aria-label="Phrase"
        aria-describedby={`${clueId ?? `${id}clue`} ${id}`}
        translate="no"
        data-deal
      >
        {[...phrase].map((character, place) => {
          const blank = blanks.indexOf(place);
          return (
            <div
              key={place}
              className={styles.tile}
              style={{ '--place': place } as CSSProperties}
              data-space={character === ' ' || undefined}
              data-open={blank >= 0 || undefined}
              data-next={blank === nextToFill || undefined}
              data-mark={markOf(blank)}
            >
              {blank < 0 ? (
                character
              ) : (
                <Blank
                  name={`Letter ${place + 1}`}
                  letter={letters[blank]}
                  wrong={wrong.includes(blank)}
                  readOnly={!act || blank === revealed}
                  onSet={(letter) => act?.({ blank, letter })}
                  onEnter={(text) => enter(blank, text)}
                  onLeave={(way) => leave(blank, way)}
                />
              )}
            </div>
          );
        })}
      </div>
      <div className={styles.large} aria-hidden="true" translate="no" data-deal>
        {letters.map((letter, blank) => (
          <span
            key={blank}
            className={styles.tile}
            data-open
            data-blank={blank}
            data-mark={markOf(blank)}
          >
            {letter}
          </span>
        ))}
      </div>
      <p id={id} hidden translate="no">
        {spelledOut(phrase, blanks)}
      </p>
    </div>
  );
}
