import { CalendarCheck, CalendarDays } from 'lucide';
import type { ReactNode } from 'react';
import { SiteLink } from '@/components/frame/SiteLink';
import { Icon } from '@/components/ui/Icon';
import { useToday } from '@/components/ui/useToday';
import type { GameInfo } from '@/lib/games/catalog';
import { dailyStreak, hasWonDaily } from '@/lib/stats/dailies';
import { results } from '@/lib/stores/results';
import styles from './DailyLink.module.css';

/** The way to today's daily, with its streak. */
export function DailyLink({ game }: { game: GameInfo }): ReactNode {
  const today = useToday();
  const all = results.useRecords(({ records }) => records);
  const won = today !== null && hasWonDaily(all, game.id, today);
  const streak = today === null ? 0 : dailyStreak(all, game.id, today);

  return (
    <SiteLink className={styles.daily} to={game.id} query="daily" data-won={won || undefined}>
      <Icon icon={won ? CalendarCheck : CalendarDays} size={15} />
      <span>
        <span className="visually-hidden">{game.name} </span>
        Daily{won && <span className="visually-hidden">, won today</span>}
        {streak > 0 && ` · streak ${streak}`}
      </span>
    </SiteLink>
  );
}
