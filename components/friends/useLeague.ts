import { use, useEffect, useEffectEvent, useState } from 'react';
import { PlayerContext, useFacts } from '@/components/player/context';
import { usePlayers } from '@/components/player/usePlayers';
import { type Member, membersOf } from '@/lib/player/friends';
import { lookUpEntries } from '@/lib/player/leagueEntries';
import type { Player } from '@/lib/player/player';
import type { Day } from '@/lib/stats/days';
import type { Entry } from '@/lib/stats/entry';

export interface League {
  /** The tab's player comes first. */
  members: Member[];
  entries: Entry[];
}

/** Everyone whom the player knows, with their entries whose keys start with one of these. Undefined until first read. */
export function useLeague(keys: readonly string[]): League | undefined {
  const player = use(PlayerContext);
  const { players, names } = usePlayers();
  const facts = useFacts((all) => all);
  const [league, setLeague] = useState<League & { of: Player }>();

  const read = useEffectEvent(async (of: Player) => {
    const listed = names.toSorted((a, b) => Number(b.id === of.id) - Number(a.id === of.id));
    const opened = listed.map(({ id }) => players!.open(id));
    const entries = await lookUpEntries(opened, keys);
    const locals = listed.map(({ id, name }, place) => ({
      id,
      name: names.length > 1 ? name : '',
      facts: opened[place].facts.getState(),
    }));
    return { of, entries, members: membersOf(locals) };
  });

  const wanted = String(keys);
  useEffect(() => {
    let isCurrent = true;
    if (player) void read(player).then((found) => isCurrent && setLeague(found));
    return () => {
      isCurrent = false;
    };
  }, [player, names, facts, wanted]);

  return league?.of === player ? league : undefined;
}

/** Those who belong in a table of these dates: the player, and whoever else has a round of one. */
export function membersIn({ members, entries }: League, days: readonly Day[]): Member[] {
  const senders = new Set(
    entries.filter(({ daily }) => daily && days.includes(daily)).map(({ from }) => from),
  );
  return members.filter(
    ({ role, ids }) => role === 'you' || (role !== 'removed' && ids.some((id) => senders.has(id))),
  );
}
