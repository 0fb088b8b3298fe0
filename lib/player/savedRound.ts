import * as v from 'valibot';
import type { Numbers } from '@/lib/engine/log';
import { MAX_SEED } from '@/lib/engine/random';
import { compareResults } from '@/lib/stats/records';
import { isFinished, measureOf, OUTCOMES } from '@/lib/stats/result';
import { Count, Day, Id, MadeQuery, Mark, Moment, Offset, PuzzleQuery, Title } from './fields';
import { joinFields, largerOf } from './merging';

/** Moves are kept as pages of text. A full page never changes, so a move costs the same in any round. */
export const PAGE_LENGTH = 100;

/** Each page lists `action:gap` for its moves, such as `2:350 0:120`. */
export const Pages = v.array(v.pipe(v.string(), v.regex(/^[\d: ]*$/)));

export const VARIANT_FIELDS = {
  game: Id,
  level: Id,
  size: v.optional(Count),
  own: v.optional(
    v.object({
      query: v.pipe(v.string(), v.maxLength(200)),
      name: v.pipe(v.string(), v.maxLength(60)),
    }),
  ),
};

export const Seed = v.pipe(Count, v.maxValue(MAX_SEED));
export const Stars = v.pipe(Count, v.maxValue(3));

/** A `Result`, which explains the first fields, with what it takes to resume or replay its round. */
export const SavedRoundSchema = v.object({
  kind: v.literal('round'),
  id: Id,
  ...VARIANT_FIELDS,
  seed: v.optional(Seed),
  daily: v.optional(Day),
  puzzle: v.optional(PuzzleQuery),
  rated: v.optional(
    v.object({ at: Moment, rating: Count, theme: v.pipe(v.string(), v.maxLength(40)) }),
  ),
  made: v.optional(MadeQuery),
  title: v.optional(Title),
  outcome: v.picklist(OUTCOMES),
  score: Count,
  ms: v.optional(Count),
  best: v.optional(Count),
  stars: v.optional(Stars),
  played: v.boolean(),
  assisted: Mark,
  again: Mark,
  retry: Mark,
  late: Mark,
  at: Moment,
  offset: v.optional(Offset),
  order: v.optional(Count),
  /** The version of the rules that its moves were made by. */
  rules: v.optional(Count),
  moves: v.optional(Pages),
  /** While it is unfinished: the most moves that it has had, and how often it has been changed. */
  reach: v.optional(Count),
  edits: v.optional(Count),
  /** While it is unfinished: what its clock read. */
  time: v.optional(Count),
});

export type SavedRound = v.InferOutput<typeof SavedRoundSchema>;

export function pagesOf({ actions, gaps }: Numbers): string[] {
  const moves = actions.map((action, index) => `${action}:${gaps[index] ?? 0}`);
  const pages: string[] = [];
  for (let first = 0; first < moves.length; first += PAGE_LENGTH)
    pages.push(moves.slice(first, first + PAGE_LENGTH).join(' '));
  return pages;
}

export function numbersIn(pages: readonly string[]): Numbers {
  const moves = pages.flatMap((page) => page.split(' ')).map((move) => move.split(':').map(Number));
  return { actions: moves.map(([action]) => action), gaps: moves.map(([, gap = 0]) => gap) };
}

export function withoutMoves(round: SavedRound): SavedRound {
  return round.moves ? { ...round, moves: undefined } : round;
}

/** Above 0 if the first copy of an unfinished round has come further. An undo is progress too. */
export function compareProgress(one: SavedRound, other: SavedRound): number {
  return (
    (one.reach ?? 0) - (other.reach ?? 0) ||
    (one.edits ?? 0) - (other.edits ?? 0) ||
    one.score - other.score ||
    one.at - other.at
  );
}

/**
 * A finished copy beats an unfinished one, and of two finished ones the better is kept. Of two
 * unfinished ones the further is kept, with the time and the marks of both.
 */
export function mergeRounds(one: SavedRound, other: SavedRound): SavedRound {
  const isOver = isFinished(one) || isFinished(other);
  const order = isOver ? compareResults(one, other, measureOf(one)) : compareProgress(one, other);
  const kept = order > 0 ? one : order < 0 ? other : joinFields(one, other);
  const best = largerOf(one.best, other.best);
  if (isOver) return { ...kept, best };
  return {
    ...kept,
    best,
    time: largerOf(one.time, other.time),
    assisted: one.assisted ?? other.assisted,
    again: one.again ?? other.again,
  };
}
