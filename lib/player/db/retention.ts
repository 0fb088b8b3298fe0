// What the journal keeps once the archive has everything, and which rounds keep their moves.
import { addDays, type Day } from '@/lib/stats/days';
import { isLearnt } from '@/lib/stats/drill';
import { everyRecord, ranked } from '@/lib/stats/records';
import { byVariant, isFinished, measureOf, oldestFirst } from '@/lib/stats/result';
import { type Fact, type Facts, factsOfKind, keyOf } from '../facts';
import { type SavedRound, withoutMoves } from '../savedRound';

const LATEST_IN_DIGEST = 50;
/** Enough for an average of twelve, and the round that is being played. */
const LATEST_OF_A_VARIANT = 13;
const DAYS_IN_DIGEST = 7;
const LATEST_WITH_MOVES = 500;

/** The rounds that a game's page can offer or continue without the archive. */
function latestOfEachVariant(variants: SavedRound[][]): (SavedRound | undefined)[] {
  return variants.flatMap((rounds) => [
    rounds.findLast(({ daily, played }) => !daily && played),
    rounds.findLast(({ daily, played }) => !daily && !played),
  ]);
}

/** The rounds behind a variant's record, its stars and its averages. */
function figuresOf(rounds: SavedRound[]): SavedRound[] {
  const firstTries = rounds.filter(({ played, again, own }) => played && !again && !own);
  return [
    // The runner-up is what a new record is measured against.
    ...ranked(rounds, measureOf(rounds[0])).slice(0, 2),
    rounds.reduce((most, round) => ((round.stars ?? -1) > (most.stars ?? -1) ? round : most)),
    ...firstTries.slice(-LATEST_OF_A_VARIANT),
  ];
}

/**
 * The digest: the facts that a page needs at once, and that must outlive the archive. It has every
 * fact of any kind that is not named here.
 */
export function digestOf(facts: Facts, today: Day): Map<string, Fact> {
  const rounds = oldestFirst(factsOfKind(facts, 'round'));
  const variants = [...byVariant(rounds).values()];
  const firstDay = addDays(today, -DAYS_IN_DIGEST);
  const dailies = rounds.filter(({ daily }) => daily && daily >= firstDay);
  const resumable = [...dailies, ...latestOfEachVariant(variants)].filter(
    (round): round is SavedRound => round !== undefined && !isFinished(round),
  );
  const results = [...rounds.slice(-LATEST_IN_DIGEST), ...dailies, ...variants.flatMap(figuresOf)];
  const digest = [
    ...[...facts.values()].filter(
      ({ kind }) => !['round', 'rival', 'seen', 'photo', 'drill', 'entry'].includes(kind),
    ),
    ...factsOfKind(facts, 'drill').filter((drill) => !isLearnt(drill)),
    ...factsOfKind(facts, 'entry').filter(({ daily }) => daily && daily >= addDays(today, -1)),
    ...factsOfKind(facts, 'seen')
      .sort((a, b) => a.at - b.at)
      .slice(-LATEST_IN_DIGEST),
    ...resumable.flatMap(({ id }) => facts.get(keyOf({ kind: 'rival', id })) ?? []),
    ...results.map(withoutMoves),
    ...resumable,
  ];
  return new Map(digest.map((fact) => [keyOf(fact), fact]));
}

/** Moves are kept for the latest rounds, and for every record, daily and unfinished round. */
export function withoutOldMoves(facts: Facts): Map<string, Fact> {
  const rounds = oldestFirst(factsOfKind(facts, 'round').filter(({ played }) => played));
  const kept = new Map(facts);
  const old = rounds
    .slice(0, -LATEST_WITH_MOVES)
    .filter((round) => round.moves && !round.daily && isFinished(round));
  if (old.length === 0) return kept;
  const records = everyRecord(rounds);
  for (const round of old) if (!records.has(round)) kept.set(keyOf(round), withoutMoves(round));
  return kept;
}
