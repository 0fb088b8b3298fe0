import type { ReactNode } from 'react';
import { SiteLink } from '@/components/frame/SiteLink';
import { Stars } from '@/components/ui/Stars';
import { dailyAddress } from '@/lib/engine/address';
import { levelArtUrl } from '@/lib/site';
import type { Daily } from '@/lib/stats/dailies';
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
    <div className={styles.room}>
      <div className={styles.dailies}>
        {dailies.map((daily) => {
          const { game, level, size, result, begun } = daily;
          return (
            <SiteLink
              key={game.id}
              className={styles.daily}
              to={game.id}
              query={dailyAddress(level.id, day, size)}
              data-game={game.id}
              data-done={result && ''}
            >
              <img src={levelArtUrl('levels', level)} alt="" loading="lazy" />
              <b>{game.name}</b> <small>{size ? `${size}×${size}` : level.name}</small>{' '}
              <span className={styles.state}>
                {result ? (
                  <>
                    <span className="visually-hidden">Done, </span>
                    <Stars count={result.stars ?? Number(result.outcome === 'won')} />
                  </>
                ) : (
                  <span data-begun={begun || undefined}>{begun ? 'Begun' : 'Open'}</span>
                )}
              </span>
            </SiteLink>
          );
        })}
      </div>
    </div>
  );
}
