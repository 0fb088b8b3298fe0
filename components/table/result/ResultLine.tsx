import type { ReactNode } from 'react';
import { LessonLink } from '@/components/learn/LessonLink';
import { useSetting } from '@/components/player/context';
import { Button } from '@/components/ui/Button';
import { Stars } from '@/components/ui/Stars';
import { statusOf } from '@/lib/engine/round';
import { ALERTS } from '@/lib/player/settings';
import type { Ending } from '@/lib/session/sessionTypes';
import { useSession, useTable } from '../context';
import { ShareResult } from './ShareResult';
import styles from './ResultLine.module.css';
import { useIsFirstLoss } from './useIsFirstLoss';
import { useResultText } from './useResultText';

/** The last round's result, beside the next deal. It covers nothing and takes no focus. */
export function ResultLine({ ending }: { ending: Ending }): ReactNode {
  const { level, session } = useTable();
  const { result, round } = ending;
  const alert = round && level.alerts[statusOf(round)];
  const beforeAlert = useSession(
    (state) => Boolean(alert) && state.round === round && !round.deal.daily,
  );
  const alerts = useSetting(ALERTS);
  const { race, summary, record, isRecord } = useResultText(ending, !beforeAlert);
  const isFirstLoss = useIsFirstLoss(result);
  if (beforeAlert && alerts) return null;
  // With alerts off, this line is all that announces a result.
  const lead = alert && !alerts ? alert.replace(/\w$/, '$&.') : '';

  const isLost = result.outcome === 'lost' && !ending.practice;

  return (
    <section className={styles.line} aria-label="Result">
      <div>
        <p className={styles.record} data-new={isRecord || undefined}>
          <Stars count={result.stars ?? 0} arriving />
          <span>{race?.title ?? (isLost ? 'Not this time' : record)}</span>
          {isLost && isFirstLoss && <LessonLink game={result.game}>Learn how</LessonLink>}
        </p>
        <p>{`${lead} ${summary}`.trim()}</p>
      </div>
      {!beforeAlert && (
        <div className={styles.lineButtons}>
          {round && <ShareResult ending={ending} round={round} compact />}
          <Button onClick={() => session.showCard(ending)}>Details</Button>
        </div>
      )}
    </section>
  );
}
