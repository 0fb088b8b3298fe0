import type { ReactNode } from 'react';
import { useTable } from '@/components/table/context';
import { ResultCard } from '@/components/table/result/ResultCard';
import styles from '@/components/table/result/ResultCard.module.css';
import type { Ending } from '@/lib/session/sessionTypes';
import { useAverages } from './useAverages';

/** The result card hides the averages beside the board, so it repeats them after a new solve. */
export function SpeedCard({ ending }: { ending: Ending }): ReactNode {
  const { view } = useTable();
  const { result, round, isFromHistory } = ending;
  const averages = useAverages(result.size).filter(([, figure]) => figure);
  if (!round || isFromHistory || averages.length === 0) return <ResultCard ending={ending} />;
  return (
    <ResultCard ending={ending}>
      <p className={styles.summary}>{view.summary(round)}</p>
      <div className={styles.notes}>
        {averages.map(([name, figure]) => (
          <p key={name}>{`${name}: ${figure}`}</p>
        ))}
      </div>
    </ResultCard>
  );
}
