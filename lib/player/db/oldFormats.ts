// Turns the data of versions 1 and 2, stored or exported, into facts.
import * as v from 'valibot';
import { byVariant, keyOfVariant, levelOf } from '@/lib/stats/result';
import type { Fact } from '../facts';
import { Count, Day, Id, Mark, Moment } from '../fields';
import { pagesOf, type SavedRound, Seed, Stars, VARIANT_FIELDS } from '../savedRound';
import { codesOfWins, NEW_TALLY } from '../tally';

const ROUND_FIELDS = {
  round: v.pipe(Id, v.maxLength(40)),
  ...VARIANT_FIELDS,
  score: Count,
  at: Moment,
  assisted: v.boolean(),
  again: Mark,
  late: Mark,
};
export const OldOutcome = v.picklist(['won', 'ended', 'lost', 'left']);
export const OldResult = v.object({
  ...ROUND_FIELDS,
  outcome: OldOutcome,
  seed: v.optional(Seed),
  stars: v.optional(Stars),
});
export const OldMoves = v.object({ actions: v.array(Count), gaps: v.array(Count) });
export const OldSave = v.object({
  ...ROUND_FIELDS,
  ...OldMoves.entries,
  rules: Count,
  seed: Seed,
  time: Count,
  played: v.boolean(),
});

type Result = v.InferOutput<typeof OldResult>;
type Save = v.InferOutput<typeof OldSave>;

/** What a version 2 export holds. The rest of the old data is read into the same shape. */
export interface OldData {
  start: number | null;
  resets: number;
  /** A win that is not `inTally` was cleared by a reset. */
  results: (Result & { inTally: boolean })[];
  /** The unfinished rounds, and the moves of those in the history. */
  rounds: Save[];
  moves: { outcome: Result['outcome']; of: Save }[];
  /** The best score of each endless level and size, as `crusho-endless-8`. */
  bests: Record<string, number>;
  /** When each deal was watched. */
  met: Record<string, number>;
  /** The phrases that each level has dealt. */
  seen: Record<string, number[]>;
  settings: Record<string, unknown>;
}

function roundOf(old: Omit<Result, 'outcome'>, outcome: Result['outcome']): SavedRound {
  const { round, game, level, size, own, seed, score, stars, at, assisted, again, late } = old;
  const date = round.startsWith('daily-') ? round.slice(-10) : undefined;
  const daily = v.is(Day, date) ? date : undefined;
  const isBest = levelOf(old)?.endless && score > 0 && !assisted && !again;
  return {
    kind: 'round',
    // All tries at a daily had one id, and were told apart by their outcomes.
    id: daily ? `${round}-${outcome}` : round,
    ...{ game, level, size, own, daily, score, stars, at, again, late },
    seed: own ? 0 : seed,
    outcome: outcome === 'left' ? 'unfinished' : outcome,
    best: isBest ? score : undefined,
    assisted: assisted || undefined,
    played: true,
  };
}

function withMoves(round: SavedRound, save: Save): SavedRound {
  const { rules, time, played, actions } = save;
  const progress = { time, played, reach: actions.length, edits: actions.length };
  return { ...round, rules, moves: pagesOf(save), ...(round.outcome === 'unfinished' && progress) };
}

function roundsIn({ results, rounds: saves, moves }: OldData): SavedRound[] {
  const byKey = new Map(results.map((result) => [`${result.round}.${result.outcome}`, result]));
  /** An unfinished daily from before its ending is an earlier copy of that same try. */
  const isOver = ({ round, at }: Save | Result): boolean =>
    ['won', 'ended', 'lost'].some((end) => (byKey.get(`${round}.${end}`)?.at ?? -1) >= at);
  const left = moves.filter(({ outcome }) => outcome === 'left').map(({ of }) => of);
  return [
    ...results
      .filter((result) => result.outcome !== 'left' || !isOver(result))
      .map((result) => roundOf(result, result.outcome)),
    ...[...saves, ...left]
      .filter((save) => !isOver(save))
      // A daily used to be saved as soon as it was opened, which gave nothing of it away.
      .filter(
        (save) => save.actions.length > 0 || save.assisted || levelOf(save)?.measure === 'time',
      )
      .map((save) => withMoves(roundOf(save, 'left'), save)),
    ...moves.flatMap(({ outcome, of }) => {
      // An export in several parts may have a round's moves and its result in different files.
      const result = byKey.get(`${of.round}.${outcome}`) ?? of;
      return outcome !== 'left' && result.at === of.at
        ? withMoves(roundOf(result, outcome), of)
        : [];
    }),
  ];
}

/** A best score that no round accounts for becomes a round that the history does not list. */
function roundsOfBests(bests: OldData['bests'], rounds: SavedRound[]): SavedRound[] {
  const variants = byVariant(rounds.filter(({ best }) => best));
  return Object.entries(bests).flatMap(([key, best]) => {
    const [game, level, size] = key.split('-');
    const variant = { game, level, size: Number(size) || undefined };
    if (!level || variants.get(keyOfVariant(variant))?.some((round) => round.best! >= best))
      return [];
    const id = `best-${key}`;
    return {
      kind: 'round',
      id,
      ...variant,
      outcome: 'ended',
      score: best,
      best,
      played: false,
      at: 0,
    };
  });
}

/** @param here Set if the data is this browser's own, so that its settings count as chosen here. */
export function factsOfOldData(data: OldData, here?: true): Fact[] {
  const { start, resets, results, met, seen, settings } = data;
  const rounds = roundsIn(data);
  const cleared = results.filter(({ inTally }) => !inTally).map((one) => roundOf(one, one.outcome));
  const used = results.length > 0 || undefined;
  return [
    {
      ...NEW_TALLY,
      start,
      resets,
      used: start === null ? undefined : used,
      cleared: codesOfWins(cleared),
    },
    ...rounds,
    ...roundsOfBests(data.bests, rounds),
    ...Object.entries(met).map(([id, at]): Fact => ({ kind: 'seen', id, at })),
    ...Object.entries(seen).map(([id, value]): Fact => ({
      kind: 'dealt',
      id,
      value,
      edits: 0,
      here,
    })),
    ...Object.entries(settings).map(([id, value]): Fact => ({
      kind: 'setting',
      id,
      value,
      edits: 0,
      here,
    })),
  ];
}
