import { type CSSProperties, type ReactNode, useEffect, useMemo, useState } from 'react';
import { formatNumber } from '@/lib/engine/format';
import { type Pace, paceOf, stepsBy } from '@/lib/engine/race';
import { type Round, stateOf } from '@/lib/engine/round';
import { useSession, useTable } from '../context';
import styles from './Race.module.css';
import { useRivalName } from './useRivalName';

/** How many of the rival's steps the round's clock has passed. It wakes only when their bar is to move. */
function useStepsByClock(pace: Pace, isWanted: boolean): number {
  const { session } = useTable();
  const id = useSession(({ round }) => round.id);
  const [steps, setSteps] = useState(0);
  useEffect(() => {
    if (!isWanted) return;
    let cancel: (() => void) | undefined;
    function follow(): void {
      const now = stepsBy(pace, session.now());
      const next = pace.find((step, index) => index > now && step.progress !== pace[now].progress);
      setSteps(now);
      cancel = next && session.after(next.at - session.now(), follow);
    }
    follow();
    return () => cancel?.();
  }, [pace, isWanted, session, id]);
  return steps;
}

/** Both players' progress, at the top of the status line's place, where it takes no room from the board. */
export function RivalBar({ rival }: { rival: Round }): ReactNode {
  const { race } = rival.rules;
  const pace = useMemo(() => paceOf(rival), [rival]);
  const mine = useSession(({ round }) => race.progress(stateOf(round)));
  const moves = useSession(({ round }) => race.moves?.(stateOf(round)));
  const byClock = useStepsByClock(pace, moves === undefined);
  const theirs = pace[moves === undefined ? byClock : stepsBy(pace, moves)].progress;
  const goal = Math.max(1, mine, pace[pace.length - 1].progress);
  const { endless } = rival.rules.level;
  const rivalName = useRivalName(rival);
  const lane = (
    role: string,
    name: string | undefined,
    progress: number,
    figure: string,
  ): ReactNode => (
    <>
      <span aria-hidden="true">{(name ?? role) + (endless ? ` ${figure}` : '')}</span>
      <div
        role="progressbar"
        aria-label={name ? `${role}: ${name}` : role}
        aria-valuenow={Math.round((100 * progress) / goal)}
        style={{ '--share': progress / goal } as CSSProperties}
      />
    </>
  );
  return (
    <div className={styles.lanes} data-part="race">
      {lane('You', undefined, mine, formatNumber(mine))}
      {lane(
        'Rival',
        rivalName,
        theirs,
        `${formatNumber(theirs)} of ${formatNumber(pace[pace.length - 1].progress)}`,
      )}
    </div>
  );
}
