import type { ReactNode } from 'react';
import { SiteLink } from '@/components/frame/SiteLink';
import buttons from '@/components/ui/Button.module.css';
import { GAMES } from '@/lib/games/catalog';
import { dailiesOn, dailyAddress, isDone } from '@/lib/stats/dailies';
import { today } from '@/lib/stats/days';
import { results } from '@/lib/stores/results';

/** Leads from a daily to the next of Today's that is open, and from the last to all four. */
export function NextDaily(): ReactNode {
  const journal = results.useRecords(({ records }) => records);
  const next = dailiesOn(today(), GAMES, journal, {}).find((daily) => !isDone(daily));
  return (
    <SiteLink
      className={buttons.button}
      data-tone="accent"
      to={next?.game.id ?? ''}
      query={next && dailyAddress(next, 'today')}
    >
      {next ? `Next daily: ${next.game.name}` : 'All done: see Today'}
    </SiteLink>
  );
}
