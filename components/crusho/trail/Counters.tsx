import type { ReactNode } from 'react';
import { Counter } from '@/components/table/Counter';
import { goalsOf, movesLeft, type TrailState } from '@/lib/games/crusho/trail/rules';
import { Picture } from '../CandyCell';
import { pictureOfGoal, PIECES } from './pictures';
import styles from './Trail.module.css';

export function Counters({ state }: { state: TrailState }): ReactNode {
  return (
    <>
      <Counter name="Moves left" spoken>
        {movesLeft(state)}
      </Counter>
      <ul className={styles.goals} aria-label="Goals">
        {goalsOf(state).map((goal) => (
          <li key={goal} data-done={state.left[goal] === 0 || undefined}>
            <span data-goal={goal}>
              <Picture sprite={PIECES} place={pictureOfGoal(goal)} />
            </span>
            <small>{`${goal[0].toUpperCase()}${goal.slice(1)}: `}</small>
            <b>{state.left[goal]}</b>
          </li>
        ))}
      </ul>
    </>
  );
}
