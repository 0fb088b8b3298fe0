'use client';

import { Flame } from 'lucide-react';
import { type ReactNode, Suspense, useEffect, useState } from 'react';
import { useFacts, useKnownRounds } from '@/components/player/context';
import { WhoIsPlaying } from '@/components/player/WhoIsPlaying';
import { DailyLinks } from '@/components/stats/DailyLinks';
import { useStreak } from '@/components/stats/useStreak';
import { dateText } from '@/components/ui/dates';
import { lazyPart } from '@/components/ui/lazyPart';
import { useToday } from '@/components/ui/useToday';
import { msToMidnight } from '@/lib/clock';
import { GAMES } from '@/lib/games/catalog';
import { factsOfKind } from '@/lib/player/facts';
import { dailiesOn, isDone } from '@/lib/stats/dailies';
import { ShareToday } from './ShareToday';
import styles from './Today.module.css';

const FriendsToday = lazyPart(async () => (await import('./FriendsToday')).FriendsToday);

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
      <span>{`Next in ${Math.floor(minutes / 60)} h ${minutes % 60} min`}</span>
    </>
  );
}

/** Four rounds that are the same for everyone, one streak and one message to a friend. */
export function Today(): ReactNode {
  const day = useToday();
  const streak = useStreak().current;
  const dailies = dailiesOn(day ?? '', GAMES, useKnownRounds());
  // Whoever has shared a link is waiting for friends' rounds.
  const hasFriends = useFacts(
    (facts) =>
      factsOfKind(facts, 'identity').length > 0 ||
      factsOfKind(facts, 'entry').some(({ daily }) => daily === day),
  );

  return (
    <section className={styles.today} aria-label="Today">
      <div className={styles.head}>
        <h2>Today</h2>
        <WhoIsPlaying />
        <p className={styles.date}>
          {day && dailies.every(isDone) ? (
            <Countdown />
          ) : (
            !hasFriends && (
              <>
                <span>Four daily rounds</span>{' '}
                <span>
                  {day ? dateText(day, { weekday: 'short', day: 'numeric', month: 'short' }) : ''}
                </span>
              </>
            )
          )}
          <Suspense>{day && hasFriends && <FriendsToday day={day} />}</Suspense>
        </p>
        <p className={styles.streak} data-lit={streak > 0 || undefined}>
          <Flame size={18} />
          <span>{`Streak: ${streak}`}</span>
        </p>
        {day && dailies.some(isDone) && <ShareToday day={day} look="icon" />}
      </div>
      <DailyLinks dailies={dailies} day="today" />
    </section>
  );
}
