import { memo, type ReactNode } from 'react';
import { Counter } from '@/components/table/Counter';
import { type Answer, useSolutions } from '@/lib/workers/solutions';
import styles from './SlidoPlay.module.css';

/** The length of the deal's solution. It is called shortest only once that is proven. */
export const Shortest = memo(function Shortest({ answer }: { answer?: Answer }): ReactNode {
  const progress = useSolutions((solutions) => solutions.progress);
  const failed = useSolutions((solutions) => solutions.failed);
  const words =
    progress &&
    `At least ${progress.atLeast}; ${Math.round(progress.nodes / 1e6)} million positions tried`;

  return (
    <div className={styles.shortest}>
      {answer ? (
        <Counter name={answer.proven ? 'Shortest' : 'Found'}>{answer.moves.length}</Counter>
      ) : (
        <Counter name="Solver">{failed ? 'off' : '…'}</Counter>
      )}
      {words && !answer?.proven && (
        <progress
          aria-label={words}
          title={words}
          max={answer?.moves.length}
          value={answer && progress.atLeast}
        />
      )}
    </div>
  );
});
