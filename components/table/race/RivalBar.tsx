import { type CSSProperties, type ReactNode, useEffect, useMemo, useState } from 'react';
import { useLazy } from '@/components/ui/useLazy';
import { type Course, type Pace, paceOf, stepsBy } from '@/lib/engine/race';
import { type Round, stateOf } from '@/lib/engine/round';
import { useSession, useTable } from '../context';
import styles from './Race.module.css';
import { rivalOn } from './rival';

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

function Lanes({ rival, course }: { rival: Round; course: Course }): ReactNode {
  const pace = useMemo(() => paceOf(rival, course), [rival, course]);
  const mine = useSession(({ round }) => course.progress(stateOf(round)));
  const moves = useSession(({ round }) => course.moves?.(stateOf(round)));
  const byClock = useStepsByClock(pace, moves === undefined);
  const theirs = pace[moves === undefined ? byClock : stepsBy(pace, moves)].progress;
  const goal = Math.max(1, mine, pace[pace.length - 1].progress);
  const lane = (name: string, progress: number): ReactNode => (
    <div
      role="progressbar"
      aria-label={name}
      aria-valuenow={Math.round((100 * progress) / goal)}
      style={{ '--share': progress / goal } as CSSProperties}
    />
  );
  return (
    <div className={styles.lanes}>
      <span aria-hidden="true">Rival</span>
      {lane('Rival', theirs)}
      {lane('You', mine)}
      <span aria-hidden="true">You</span>
    </div>
  );
}

/** Both players' progress, on the header's edge, where it takes no room from the board. */
export function RivalBar(): ReactNode {
  const { level, shared } = useTable();
  const extras = useLazy(level.extras);
  const rival = useSession(({ round }) => rivalOn(shared, round.deal));
  return rival && extras && <Lanes rival={rival} course={extras.course} />;
}
