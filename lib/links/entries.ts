// From a friend's link to the entries that are filed for it.
import { dailyAddress } from '@/lib/engine/address';
import { DAMAGED } from '@/lib/engine/packedRound';
import type { Parsed } from '@/lib/engine/parsed';
import type { Sender } from '@/lib/engine/round';
import { GAMES } from '@/lib/games/catalog';
import { rulesOf } from '@/lib/games/rules';
import { todayOf } from '@/lib/stats/dailies';
import type { Day } from '@/lib/stats/days';
import type { Entry } from '@/lib/stats/entry';
import { entryOf } from './entryOf';
import { movesIn, NEWER_LINK, readResultLink } from './resultLink';
import { senderIn } from './sender';
import { LINK_VERSION, resultLink } from './writing';

/** A link as it was found: the page that it leads to, and the parameters after its `#`. */
export interface FoundLink {
  page: string;
  query: string;
}

export interface Filing {
  sender: Sender;
  entries: Entry[];
}

/** A day's link, as the link of each of its rounds. */
function roundsOfDay(params: URLSearchParams, sender: Sender): FoundLink[] | undefined {
  const games = params.get('games')!.split('.');
  const moves = movesIn(params).split('.');
  const named = GAMES.filter(({ id }) => games.includes(id));
  if (named.length !== games.length || moves.length !== games.length) return;
  return named.map((game) => {
    const { level, size } = todayOf(game);
    const deal = dailyAddress(level.id, encodeURIComponent(params.get('day') ?? ''), size);
    return { page: game.id, query: resultLink(sender, deal, moves[games.indexOf(game.id)]) };
  });
}

/** Replays every round of a link. If one of them is not sound, the link gives none. */
export async function readEntries(link: FoundLink, today: Day): Promise<Parsed<Filing>> {
  const params = new URLSearchParams(link.query);
  const [version, sender] = [parseInt(params.get('v') ?? ''), senderIn(params)];
  if (version > LINK_VERSION) return { problem: NEWER_LINK };
  if (version < LINK_VERSION || (!params.has('from') && params.has('moves')))
    return { problem: 'It does not say who played it. Open it to race it.' };
  const rounds = sender && (params.has('games') ? roundsOfDay(params, sender) : [link]);
  if (!rounds) return { problem: DAMAGED };

  const entries: Entry[] = [];
  for (const { page, query } of rounds) {
    const ofRound = new URLSearchParams(query);
    const rules = rulesOf(page, ofRound.get('level'));
    if (!rules) return { problem: DAMAGED };
    const read = await readResultLink(rules, ofRound, today);
    if ('problem' in read) return read;
    entries.push(entryOf(read.value)!);
  }
  return { value: { sender, entries } };
}
