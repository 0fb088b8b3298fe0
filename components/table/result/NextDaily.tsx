import type { ComponentProps, ReactNode } from 'react';
import { SiteLink } from '@/components/frame/SiteLink';
import { useFacts, useKnownRounds } from '@/components/player/context';
import buttons from '@/components/ui/Button.module.css';
import { today } from '@/lib/clock';
import { dailyAddress } from '@/lib/engine/address';
import type { Sender } from '@/lib/engine/round';
import { GAMES } from '@/lib/games/catalog';
import { entryId } from '@/lib/links/entryOf';
import { resultLink } from '@/lib/links/writing';
import { factIn } from '@/lib/player/facts';
import { dailiesOn, isDone } from '@/lib/stats/dailies';
import type { Result } from '@/lib/stats/result';

type Way = Omit<ComponentProps<typeof SiteLink>, 'className'>;

/**
 * Leads to the next of Today's that is open, from the last to all four, and from a past date's to the
 * calendar. After a race with a friend, it leads to their next round of that date, and then to the table.
 */
export function NextDaily({ result, sender }: { result: Result; sender?: Sender }): ReactNode {
  const [rounds, facts] = [useKnownRounds(), useFacts((all) => all)];

  function nextRace(friend: Sender): Way | undefined {
    const daily = result.daily!;
    for (const { game, level, size, result: done } of dailiesOn(daily, GAMES, rounds)) {
      const id = entryId({ game: game.id, level: level.id, size, daily, from: friend.id });
      const link = done ? undefined : factIn(facts, 'entry', id)?.link;
      if (link)
        return {
          to: game.id,
          hash: resultLink(friend, link.deal, link.moves),
          children: `Race on at ${game.name}`,
        };
    }
  }

  function nextOfToday(): Way {
    const next = dailiesOn(today(), GAMES, rounds).find((daily) => !isDone(daily));
    if (sender && (result.late || !next)) return { to: 'friends', children: 'See the table' };
    if (result.late) return { to: 'stats', children: 'Back to the calendar' };
    if (!next) return { to: '', children: 'All done: see Today' };
    const query = dailyAddress(next.level.id, 'today', next.size);
    return { to: next.game.id, query, children: `On to today’s ${next.game.name}` };
  }

  const way = (sender && nextRace(sender)) ?? nextOfToday();
  return <SiteLink className={buttons.button} data-tone="accent" {...way} />;
}
