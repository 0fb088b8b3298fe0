'use client';

import { Flame } from 'lucide';
import { type ReactNode, useEffect, useState } from 'react';
import { DailyLinks } from '@/components/stats/DailyLinks';
import { useStreak } from '@/components/stats/useStreak';
import { dateText } from '@/components/ui/dates';
import { Icon } from '@/components/ui/Icon';
import { useLazy } from '@/components/ui/useLazy';
import { useToday } from '@/components/ui/useToday';
import { GAMES } from '@/lib/games/catalog';
import { dailiesOn, isDone } from '@/lib/stats/dailies';
import { msToMidnight } from '@/lib/stats/days';
import { results } from '@/lib/stores/results';
import { saves } from '@/lib/stores/saves';
import styles from './Today.module.css';

const loadSharing = (): Promise<typeof import('./ShareToday')> => import('./ShareToday');

function Countdown(): ReactNode {
  const minutesLeft = (): number => Math.ceil(msToMidnight() / 60_000);
  const [minutes, setMinutes] = useState(minutesLeft);
  useEffect(() => {
    const timer = setTimeout(() => setMinutes(minutesLeft()), msToMidnight() % 60_000 || 60_000);
    return () => clearTimeout(timer);
  }, [minutes]);
  return (
    <>
      <span>All done. </span>
      <span
        className={styles.countdown}
      >{`Next in ${Math.floor(minutes / 60)} h ${minutes % 60} min`}</span>
    </>
  );
}

/** Four puzzles that are the same for everyone, one streak and one message to a friend. */
export function Today(): ReactNode {
  const day = useToday();
  const streak = useStreak();
  const dailies = dailiesOn(
    day ?? '',
    GAMES,
    results.useRecords(({ records }) => records),
    saves.useRecords(({ records }) => records),
  );
  const sharing = useLazy(loadSharing, dailies.some(isDone));

  return (
    <section className={styles.today} aria-label="Today">
      <div className={styles.head}>
        <h2>Today</h2>
        <p className={styles.date}>
          {day && dailies.every(isDone) ? (
            <Countdown />
          ) : (
            <span>
              {day ? dateText(day, { weekday: 'long', day: 'numeric', month: 'long' }) : ''}
            </span>
          )}
        </p>
        <p className={styles.streak} data-lit={streak > 0 || undefined}>
          <Icon icon={Flame} size={18} />
          <span>{`Streak: ${streak}`}</span>
        </p>
        {day && sharing && dailies.some(isDone) && (
          <sharing.ShareToday day={day} dailies={dailies} streak={streak} />
        )}
      </div>
      <DailyLinks dailies={dailies} day="today" />
    </section>
  );
}
