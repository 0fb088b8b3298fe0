import type { ReactNode } from 'react';
import { SiteLink } from '@/components/frame/SiteLink';
import { Stars } from '@/components/ui/Stars';
import { type Daily, dailyAddress } from '@/lib/stats/dailies';
import styles from './DailyLinks.module.css';

/** A date's dailies, each open, begun or done with its stars. */
export function DailyLinks({
  dailies,
  day,
}: {
  dailies: readonly Daily[];
  day: string;
}): ReactNode {
  return (
    <div className={styles.dailies}>
      {dailies.map((daily) => {
        const { game, level, size, result, begun } = daily;
        return (
          <SiteLink
            key={game.id}
            className={styles.daily}
            to={game.id}
            query={dailyAddress(daily, day)}
            data-game={game.id}
            data-done={result && ''}
          >
            <b>{game.name}</b> <small>{size ? `${size}×${size}` : level.name}</small>{' '}
            <span className={styles.state}>
              {result ? (
                <>
                  <span className="visually-hidden">Done, </span>
                  <Stars count={result.stars ?? Number(result.outcome === 'won')} />
                </>
              ) : (
                <span>{begun ? 'Begun' : 'Open'}</span>
              )}
            </span>
          </SiteLink>
        );
      })}
    </div>
  );
}
