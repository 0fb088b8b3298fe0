import type { ReactNode } from 'react';
import { SiteLink } from '@/components/frame/SiteLink';
import buttons from '@/components/ui/Button.module.css';
import { GAMES } from '@/lib/games/catalog';
import { dailiesOn, dailyAddress, isDone } from '@/lib/stats/dailies';
import { today } from '@/lib/stats/days';
import { results } from '@/lib/stores/results';

/** Leads to the next of Today's that is open, from the last to all four, and from a past date's to the calendar. */
export function NextDaily({ late }: { late?: boolean }): ReactNode {
  const journal = results.useRecords(({ records }) => records);
  const next = dailiesOn(today(), GAMES, journal, {}).find((daily) => !isDone(daily));
  const [words, to, query] = late
    ? ['Back to the calendar', 'stats']
    : next
      ? [`Next daily: ${next.game.name}`, next.game.id, dailyAddress(next, 'today')]
      : ['All done: see Today', ''];
  return (
    <SiteLink className={buttons.button} data-tone="accent" to={to} query={query}>
      {words}
    </SiteLink>
  );
}
