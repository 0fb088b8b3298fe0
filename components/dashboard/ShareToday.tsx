import { type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import { useKnownRounds, usePlayer } from '@/components/player/context';
import { ShareAsPlayer } from '@/components/player/ShareAsPlayer';
import { useStreak } from '@/components/stats/useStreak';
import { dateText } from '@/components/ui/dates';
import type { Shared } from '@/components/ui/ShareButton';
import { inSentence } from '@/lib/engine/direction';
import { pluralize } from '@/lib/engine/format';
import type { Game } from '@/lib/engine/game';
import type { Sender } from '@/lib/engine/round';
import { starsText } from '@/lib/engine/scores';
import { GAMES } from '@/lib/games/catalog';
import { dayLink } from '@/lib/links/writing';
import { notify } from '@/lib/page/notices';
import { pageHref } from '@/lib/site';
import { isDailyOf } from '@/lib/stats/dailies';
import type { Day } from '@/lib/stats/days';
import { type Entry } from '@/lib/stats/entry';
import { entryText, markText } from '@/lib/stats/outcome';
import { entriesOfResults, standingEntry } from '@/lib/stats/tries';

function lineFor(game: Game, entry?: Entry): string {
  if (!entry) return `··· ${game.name}`;
  return `${starsText(entry.stars)} ${game.name}, ${entryText(entry)}${markText(entry)}`;
}

/** The packed moves of these dailies, by their games. Undefined until they are ready. */
function usePacked(entries: readonly Entry[]): Record<string, string> | undefined {
  const player = usePlayer();
  const [packed, setPacked] = useState<{ of: string; moves: Record<string, string> }>();
  const ids = String(entries.map(({ id }) => id));
  const pack = useEffectEvent(async () => {
    const links = await (await import('@/lib/session/linking')).packRounds(player, entries);
    const moves = entries.flatMap(({ game }, place) =>
      links[place] ? [[game, links[place].moves]] : [],
    );
    return Object.fromEntries(moves);
  });
  useEffect(() => {
    pack().then(
      (moves) => setPacked({ of: ids, moves }),
      () => notify('unloaded'),
    );
  }, [ids]);
  return packed?.of === ids ? packed.moves : undefined;
}

/** One message for the day, with the tries that count in a league. */
export function ShareToday({ day, look }: { day: Day; look: 'icon' | 'both' }): ReactNode {
  const streak = useStreak().current;
  const tries = entriesOfResults(useKnownRounds(), 'you');
  const entries = GAMES.map((game) => standingEntry(tries.filter(isDailyOf(game, day))));
  const packed = usePacked(entries.filter((entry) => entry !== undefined));

  function sharedAs(sender: Sender): Shared {
    const lines = [
      `Arcado, ${dateText(day)}${sender.name && `: ${inSentence(sender.name)}`}`,
      ...GAMES.map((game, place) => lineFor(game, entries[place])),
      `Streak: ${pluralize(streak, 'day')}`,
    ];
    const hash = Object.keys(packed!).length > 0 ? `#${dayLink(sender, day, packed!)}` : '';
    return {
      words: lines.join('\n'),
      url: new URL(pageHref('friends') + hash, location.href).href,
    };
  }

  return <ShareAsPlayer name="Share today" look={look} sharedAs={packed && sharedAs} />;
}
