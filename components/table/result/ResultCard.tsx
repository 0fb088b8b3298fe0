import type { ReactNode } from 'react';
import { dateText, momentText } from '@/components/ui/dates';
import { Stars } from '@/components/ui/Stars';
import { pluralize } from '@/lib/engine/format';
import type { Ending } from '@/lib/session/sessionTypes';
import { useStreak } from '@/components/stats/useStreak';
import type { Result } from '@/lib/stats/result';
import { useTable } from '../context';
import { CardFrame } from './CardFrame';
import styles from './ResultCard.module.css';
import { ResultActions } from './ResultActions';
import { useIsFirstLoss } from './useIsFirstLoss';
import { useResultText } from './useResultText';

const TITLES = {
  won: 'You won',
  ended: 'Round over',
  lost: 'Not this time',
  unfinished: 'Left unfinished',
};

function titleOf({ puzzle, made, outcome }: Result): string {
  if (puzzle) return 'Solved';
  return made && outcome === 'ended' ? 'Finished' : TITLES[outcome];
}

interface Props {
  ending: Ending;
  /** Takes the place of the summary, for a level that has more to say. */
  children?: ReactNode;
}

/** All about an ended round, beside its board. */
export function ResultCard({ ending, children }: Props): ReactNode {
  const { rules } = useTable();
  const { result, round, rival, practice, isFromHistory } = ending;
  const { race, summary, record, isRecord } = useResultText(ending, true);
  const day = practice ? undefined : result.daily;
  const streak = useStreak().current;
  const offersLesson = useIsFirstLoss(result) && !rival;

  const standing = result.late ? 'not part of a streak' : `streak: ${pluralize(streak, 'day')}`;
  const when = day
    ? `Daily for ${dateText(day)} · ${standing}`
    : isFromHistory && momentText(result.at);
  // More lines or more buttons need more room under the board.
  const isLong = offersLesson || rival || when || (result.outcome === 'lost' && rules.winningLine);

  return (
    <CardFrame ending={ending} size={isLong ? 'long' : children ? 'medium' : 'short'}>
      <div className={styles.verdict}>
        <div className={styles.heading}>
          <h2>{race?.title ?? titleOf(result)}</h2>
          {result.stars !== undefined && <Stars count={result.stars} arriving />}
        </div>
        {children ?? <p className={styles.summary}>{summary}</p>}
        <div className={styles.notes}>
          {record && (
            <p className={styles.record} data-new={isRecord || undefined}>
              {record}
            </p>
          )}
          {race?.firstTry && <p>{race.firstTry}</p>}
          {race && <p>{race.rival}</p>}
          {when && <p>{when}</p>}
          {!round && <p>Its moves are no longer kept.</p>}
        </div>
      </div>
      <ResultActions
        ending={ending}
        race={race}
        isDaily={day !== undefined}
        offersLesson={offersLesson}
      />
    </CardFrame>
  );
}
