// Everything that is stored about a player is a fact: a small object with a kind and an id.
import * as v from 'valibot';
import { GAMES } from '@/lib/games/catalog';
import {
  type Attempt,
  attemptOf,
  ATTEMPTS_IN_A_RATING,
  distinctAttempts,
} from '@/lib/stats/attempts';
import { dailyWinsOf, type DailyWin } from '@/lib/stats/dailyWins';
import { distinctTries } from '@/lib/stats/drill';
import { Count, Day, Id, Mark, Moment, Offset, PuzzleQuery } from './fields';
import { EntrySchema, FriendNote, mergeEntries, SENDER_FIELDS } from './friendFacts';
import { compareAsText, isSame, joinFields } from './merging';
import { mergeRounds, Pages, SavedRoundSchema } from './savedRound';
import { mergeTallies, NEW_TALLY, type Tally, TallySchema, withWins } from './tally';

/** A value that the player can change. `edits` counts the changes, and `here` is not exported. */
const CHOICE = { id: Id, edits: Count, here: Mark };

export const FactSchema = v.variant('kind', [
  SavedRoundSchema,
  TallySchema,
  // The round that is being raced, under the id of the player's own round.
  v.object({
    kind: v.literal('rival'),
    id: Id,
    moves: Pages,
    assisted: Mark,
    sender: v.optional(v.object(SENDER_FIELDS)),
  }),
  // A deal that was watched, or a position that was typed in.
  v.object({ kind: v.literal('seen'), id: v.pipe(v.string(), v.maxLength(300)), at: Moment }),
  // One month's wins of dailies, which are all that the streak needs.
  v.object({
    kind: v.literal('streak'),
    id: Id,
    wins: v.array(v.object({ day: Day, at: Moment, offset: v.optional(Offset) })),
  }),
  // The latest attempts at one game's puzzles, which are all that its rating needs.
  v.object({
    kind: v.literal('attempts'),
    id: Id,
    list: v.array(v.object({ at: Moment, rating: Count, missed: Mark })),
  }),
  // A lesson that was finished, under its game's id and its own.
  v.object({ kind: v.literal('lesson'), id: Id, at: Moment }),
  v.object({
    kind: v.literal('drill'),
    id: Id,
    game: Id,
    puzzle: PuzzleQuery,
    tries: v.array(v.object({ day: Day, found: Mark })),
  }),
  // A piece of the trail that a daily has explained.
  v.object({ kind: v.literal('met'), id: Id }),
  // An id that the player's links carry. An import brings that of their other device.
  v.object({ kind: v.literal('identity'), id: Id }),
  v.object({ kind: v.literal('friend'), ...SENDER_FIELDS }),
  v.object({ kind: v.literal('friendNote'), ...CHOICE, value: FriendNote }),
  EntrySchema,
  v.object({ kind: v.literal('setting'), ...CHOICE, value: v.unknown() }),
  // The fields of the puzzle that the player is making, under its game's id.
  v.object({ kind: v.literal('draft'), ...CHOICE, value: v.record(v.string(), v.string()) }),
  // For a level that deals from a list: the items dealt in this cycle, oldest first.
  v.object({ kind: v.literal('dealt'), ...CHOICE, value: v.array(Count) }),
  v.object({
    kind: v.literal('photo'),
    ...CHOICE,
    value: v.nullable(v.pipe(v.string(), v.startsWith('data:image/'))),
  }),
  // A name in the list of players. It is null once that player has been removed.
  v.object({ kind: v.literal('player'), ...CHOICE, value: v.nullable(v.string()) }),
  // When something was last done in this browser, such as an export.
  v.object({ kind: v.literal('done'), ...CHOICE, value: Moment }),
]);

export type Fact = v.InferOutput<typeof FactSchema>;
export type Kind = Fact['kind'];
export type FactOf<K extends Kind> = Extract<Fact, { kind: K }>;
export type Choice = Extract<Fact, { edits: number; value: unknown }>;

/** Facts by their keys. */
export type Facts = ReadonlyMap<string, Fact>;

/** A choice that was made in this browser beats an imported one. After that, more edits win. */
function laterChoice<C extends Choice>(one: C, other: C): C {
  const order =
    Number(one.here ?? 0) - Number(other.here ?? 0) ||
    one.edits - other.edits ||
    compareAsText(one.value, other.value);
  return order >= 0 ? one : other;
}

const later = <F extends { at: number }>(one: F, other: F): F => (one.at >= other.at ? one : other);

function distinctWins(wins: readonly DailyWin[]): DailyWin[] {
  const byText = new Map(wins.map((win) => [`${win.day} ${win.at} ${win.offset}`, win]));
  return [...byText.keys()].sort().map((text) => byText.get(text)!);
}

const latestAttempts = (attempts: readonly Attempt[]): Attempt[] =>
  distinctAttempts(attempts).slice(-ATTEMPTS_IN_A_RATING);

/**
 * How two copies of one fact become one, be they from two tabs, two stores or an import. Each
 * merge gives the same result in any order, and merging a copy again changes nothing.
 */
const MERGES: { [K in Kind]: (one: FactOf<K>, other: FactOf<K>) => FactOf<K> } = {
  round: mergeRounds,
  tally: mergeTallies,
  rival: (one, other) =>
    compareAsText(
      [one.moves, one.sender, one.assisted],
      [other.moves, other.sender, other.assisted],
    ) >= 0
      ? one
      : other,
  seen: later,
  streak: (one, other) => ({ ...one, wins: distinctWins([...one.wins, ...other.wins]) }),
  attempts: (one, other) => ({ ...one, list: latestAttempts([...one.list, ...other.list]) }),
  lesson: later,
  drill: (one, other) => ({
    ...joinFields(one, other),
    tries: distinctTries([...one.tries, ...other.tries]),
  }),
  met: joinFields,
  identity: joinFields,
  friend: (one, other) =>
    (one.edits - other.edits || compareAsText(one.name, other.name)) >= 0 ? one : other,
  friendNote: laterChoice,
  entry: mergeEntries,
  setting: laterChoice,
  draft: laterChoice,
  dealt: laterChoice,
  photo: laterChoice,
  player: laterChoice,
  done: laterChoice,
};

export const keyOf = ({ kind, id }: { kind: Kind; id: string }): string => `${kind}:${id}`;

/** Gives the first copy itself if the second adds nothing, so that `===` tells whether it changed. */
export function merge(known: Fact | undefined, arriving: Fact): Fact {
  if (!known) return arriving;
  if (isSame(known, arriving)) return known;
  const merged = (MERGES[known.kind] as (one: Fact, other: Fact) => Fact)(known, arriving);
  return isSame(merged, known) ? known : merged;
}

export function mergeAll(known: Facts, arriving: Iterable<Fact>): Map<string, Fact> {
  const all = new Map(known);
  for (const fact of arriving) {
    const key = keyOf(fact);
    all.set(key, merge(all.get(key), fact));
  }
  return all;
}

export function factIn<K extends Kind>(facts: Facts, kind: K, id: string): FactOf<K> | undefined {
  return facts.get(keyOf({ kind, id })) as FactOf<K> | undefined;
}

export function factsOfKind<K extends Kind>(facts: Facts, kind: K): FactOf<K>[] {
  return [...facts.values()].filter((fact): fact is FactOf<K> => fact.kind === kind);
}

/** The stored tally, with the wins among these facts that it does not name yet. */
export function tallyIn(facts: Facts): Tally {
  return withWins(factIn(facts, 'tally', 'wins') ?? NEW_TALLY, factsOfKind(facts, 'round'));
}

export function dailyWinsIn(facts: Facts): DailyWin[] {
  const stored = factsOfKind(facts, 'streak').flatMap(({ wins }) => wins);
  return [...stored, ...dailyWinsOf(factsOfKind(facts, 'round'))];
}

/** The attempts that a game's rating is worked out from, oldest first. */
export function attemptsIn(facts: Facts, game: string): Attempt[] {
  const rounds = factsOfKind(facts, 'round').filter((round) => round.game === game);
  const stored = factIn(facts, 'attempts', game)?.list ?? [];
  return latestAttempts([...stored, ...rounds.flatMap((round) => attemptOf(round) ?? [])]);
}

/** Adds these rounds to the tally, the streak and the ratings, which can then stand without the rounds. */
export function withSummaries(facts: Facts): Map<string, Fact> {
  const streaks = dailyWinsOf(factsOfKind(facts, 'round')).map((win): Fact => ({
    kind: 'streak',
    id: win.day.slice(0, 7),
    wins: [win],
  }));
  const attempts = GAMES.flatMap(({ id }): Fact[] => {
    const list = attemptsIn(facts, id);
    return list.length > 0 ? [{ kind: 'attempts', id, list }] : [];
  });
  const tally = tallyIn(facts);
  return mergeAll(facts, [...(tally.counted ? [tally] : []), ...streaks, ...attempts]);
}
