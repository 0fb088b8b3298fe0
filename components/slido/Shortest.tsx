import type { ReactNode } from 'react';
import { Counter } from '@/components/table/Counter';
import { sizeOf } from '@/lib/engine/grid';
import type { Tiles } from '@/lib/games/slido/tiles';
import { type Answer, useSolutions } from '@/lib/solver/cache';
import styles from './Shortest.module.css';

/** The length of the deal's solution. It is called shortest only once that is proven. */
export function Shortest({ tiles, answer }: { tiles: Tiles; answer?: Answer }): ReactNode {
  const progress = useSolutions((solutions) => solutions.progress);
  const failed = useSolutions((solutions) => solutions.failed);
  const proving = sizeOf(tiles) === 4 && !answer?.proven && !failed;
  const mine = progress?.position === String(tiles) ? progress : null;
  const words = mine
    ? `At least ${mine.atLeast}; ${Math.round(mine.nodes / 1e6)} million positions tried`
    : 'Looking for the shortest…';

  return (
    <div className={styles.shortest}>
      {answer ? (
        <Counter name={answer.proven ? 'Shortest' : 'Found'}>{answer.moves.length}</Counter>
      ) : (
        <Counter name="Solver">{failed ? 'off' : '…'}</Counter>
      )}
      {proving && (
        <>
          <progress
            aria-label={words}
            title={words}
            max={answer?.moves.length}
            value={answer && mine?.atLeast}
          />
          <small aria-hidden="true">{words}</small>
        </>
      )}
    </div>
  );
}
