import { type ReactNode, useId, useRef } from 'react';
import type { BoardProps } from '@/components/table/levelView';
import { useSettled } from '@/components/ui/useSettled';
import { type GuessingState, isSolved, livesOf } from '@/lib/games/blanko/guessing';
import { isMiss } from '@/lib/games/blanko/marks';
import { Boxes } from './Boxes';
import { describeGuess, describePhrase } from './describe';
import styles from './GauntletBoard.module.css';
import { Guesses, Legend } from './Guesses';
import type { Typing } from './useTyping';

interface Props extends Omit<BoardProps<GuessingState>, 'act'> {
  typing?: Typing;
  clueButton?: ReactNode;
  showsAnswer?: boolean;
}

/** The clue, the phrase and its guesses. */
export function GauntletBoard({
  state,
  onSettled,
  typing,
  clueButton,
  showsAnswer = livesOf(state) === 0,
}: Props): ReactNode {
  const { questions, current } = state;
  const question = questions[current];
  const guess = question.guesses.at(-1);
  const hasClue = question.clued || isSolved(question);
  const felt = useRef<HTMLDivElement>(null);
  const id = useId();
  useSettled(felt, state, onSettled);

  return (
    <div ref={felt} className={styles.felt}>
      <div className={styles.layout}>
        <div className={styles.clue}>
          {clueButton}
          <p aria-live="polite" dir="auto" data-deal>
            {hasClue && question.clue}
          </p>
          {!hasClue && clueButton && <small>costs a point</small>}
        </div>
        <Boxes state={state} typing={typing} showsAnswer={showsAnswer} describedBy={id} />
        {guess ? <Guesses key={current} question={question} /> : <Legend />}
      </div>
      <p id={id} className="visually-hidden" aria-live="polite" aria-atomic translate="no">
        {[guess && isMiss(guess) && describeGuess(question, guess), describePhrase(state)]
          .filter(Boolean)
          .join(' ')}
      </p>
    </div>
  );
}
