import { useEffect } from 'react';
import { painted } from '@/components/ui/drawing';
import { statusOf } from '@/lib/engine/round';
import { ALERTS, getSetting } from '@/lib/stores/settings';
import { useTable } from './context';
import { rivalOn } from './race/rival';

/** With alerts off, the finished board stays for this long. */
const LINGER_MS = 900;

/** Once a round's last move has been seen: its alert, and then the next deal or the result card. */
export function useEnding(): void {
  const { level, session, shared } = useTable();
  useEffect(() => {
    let current = true;
    async function end(): Promise<void> {
      const { round, last } = session.store.getState();
      const isCurrent = (): boolean => current && session.store.getState().round === round;
      const alert = level.alerts?.[statusOf(round)];
      const endsOnCard = !level.alerts || round.deal.daily || rivalOn(shared, round.deal);
      await painted();
      if (alert && isCurrent() && getSetting(ALERTS)) window.alert(alert);
      else if (alert && !endsOnCard) await new Promise((resolve) => setTimeout(resolve, LINGER_MS));
      if (!isCurrent()) return;
      if (endsOnCard) session.showCard(last);
      else if (alert) session.next();
    }
    const stop = session.store.subscribe(
      ({ finished }, before) => finished && !before.finished && end(),
    );
    return () => {
      current = false;
      stop();
    };
  }, [level, session, shared]);
}
