import type { ReactNode } from 'react';
import { CardFrame } from '@/components/table/result/CardFrame';
import { ResultCard } from '@/components/table/result/ResultCard';
import cardStyles from '@/components/table/result/ResultCard.module.css';
import { stateOf } from '@/lib/engine/round';
import type { Ending } from '@/lib/session/sessionTypes';
import { coachingOf } from './coaching';
import styles from './Puzzle.module.css';
import type { PuzzleLevel } from './puzzleLevel';
import { PuzzleSummary } from './PuzzleSummary';
import { WayButton } from './WayButton';

/** A solved puzzle's card: its rating and theme, or what its lesson, drill or review has to say. */
export function PuzzleCard({ ending, level }: { ending: Ending; level: PuzzleLevel }): ReactNode {
  const { round } = ending;
  const coaching = coachingOf(round?.deal);
  if (!round || !coaching)
    return (
      <ResultCard ending={ending}>
        <PuzzleSummary ending={ending} themes={level.themes} />
      </ResultCard>
    );

  const [heading, words = level.success?.(stateOf(round))] = coaching.verdict(!round.assisted);
  return (
    <CardFrame ending={ending} size="medium">
      <div className={cardStyles.verdict}>
        <div className={cardStyles.heading}>
          <h2>{heading}</h2>
        </div>
        <p className={styles.advice}>{words}</p>
      </div>
      <div className={`${cardStyles.actions} ${styles.ways}`}>
        {coaching.ways().map((way, place) => (
          <WayButton key={way.name} way={way} tone={place === 0 ? 'accent' : 'plain'} />
        ))}
      </div>
    </CardFrame>
  );
}
