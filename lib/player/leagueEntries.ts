// Reads the rounds that the league compares: friends' entries, and the rounds of this browser's players.
import { dailyName } from '@/lib/engine/daily';
import { GAMES } from '@/lib/games/catalog';
import { todayOf } from '@/lib/stats/dailies';
import type { Day } from '@/lib/stats/days';
import { type Entry } from '@/lib/stats/entry';
import { entriesOfResults } from '@/lib/stats/tries';
import { factsOfKind } from './facts';
import type { Player } from './player';

/** The starts of the keys of these dates' entries, and of the player's own dailies. */
export function keysOfDays(days: readonly Day[]): string[] {
  const names = GAMES.map(todayOf).map(({ level, size }) => dailyName(level, size));
  return days.flatMap((day) => [
    `entry:${day}`,
    ...names.map((name) => `round:daily-${name}-${day}`),
  ]);
}

/** The starts of the keys of all results of made puzzles. */
export const MADE_KEYS = ['entry:made-', 'round:made-'];

/** The entries under these keys that the first of some players can see: their friends', and all of these players' own. */
export async function lookUpEntries(
  players: readonly Player[],
  keys: readonly string[],
): Promise<Entry[]> {
  const facts = await Promise.all(players.map((player) => player.lookUp(keys)));
  return [
    ...factsOfKind(facts[0], 'entry'),
    ...players.flatMap(({ id }, place) => entriesOfResults(factsOfKind(facts[place], 'round'), id)),
  ];
}
