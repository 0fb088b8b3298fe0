import { type ReactNode, useId, useRef } from 'react';
import type { BoardProps } from '@/components/table/level';
import { useSettled } from '@/components/ui/useSettled';
import type { GauntletAction, GauntletState } from '@/lib/games/blanko/gauntletRules';
import { isMiss } from '@/lib/games/blanko/marks';
import { Boxes } from './Boxes';
import { describeGuess, describePhrase } from './describe';
import styles from './GauntletBoard.module.css';
import { Guesses, Legend } from './Guesses';
import type { Typing } from './useTyping';

interface Props extends BoardProps<GauntletState, GauntletAction> {
  typing?: Typing;
  clueButton?: ReactNode;
}

/** The clue, the phrase and its guesses. Until a letter is typed, the guess that solved the last stays. */
export function GauntletBoard({ state, onSettled, typing, clueButton }: Props): ReactNode {
  const { puzzles, current } = state;
  const puzzle = puzzles[current];
  const guess = puzzle.guesses.at(-1);
  const solved = guess || state.letters.some(Boolean) ? undefined : puzzles[current - 1];
  const felt = useRef<HTMLDivElement>(null);
  const id = useId();
  useSettled(felt, state, onSettled);

  return (
    <div ref={felt} className={styles.felt}>
      <div className={styles.layout}>
        <div className={styles.clue}>
          {clueButton}
          <p aria-live="polite">{puzzle.clued && puzzle.clue}</p>
          {!puzzle.clued && clueButton && <small>costs a point</small>}
        </div>
        <Boxes state={state} typing={typing} describedBy={id} />
        {guess && <Guesses key={current} puzzle={puzzle} />}
        {solved && <Guesses puzzle={{ ...solved, guesses: solved.guesses.slice(-1) }} />}
        {!guess && !solved && <Legend />}
      </div>
      <p id={id} className="visually-hidden" aria-live="polite" aria-atomic translate="no">
        {[guess && isMiss(guess) && describeGuess(puzzle, guess), describePhrase(state)]
          .filter(Boolean)
          .join(' ')}
      </p>
    </div>
  );
}
