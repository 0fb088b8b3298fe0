import { type Level, levelNamed, type Measure, variantKey } from '@/lib/engine/game';
import type { Rated } from '@/lib/engine/rules';
import { GAMES } from '@/lib/games/catalog';
import type { Day } from './days';

/** Best first. A round of an endless level, and a solved puzzle, count no win, so they have `ended`. */
export const OUTCOMES = ['won', 'ended', 'lost', 'unfinished'] as const;

/** A level at one size, with one set of its own parameters. Rounds are compared within a variant. */
export interface Variant {
  game: string;
  level: string;
  size?: number;
  /** The level's own parameters: as an address gives them, and as the level names them. */
  own?: { query: string; name: string };
}

/** How one try at one deal came out, or how it stands if it is unfinished. */
export interface Result extends Variant {
  id: string;
  /** The first release did not keep it. It is 0 where the level's own parameters name the deal. */
  seed?: number;
  daily?: Day;
  /** A puzzle, as its address writes it. All the puzzles of a game are one variant. */
  puzzle?: string;
  rated?: Rated;
  /** A made puzzle, as its address writes it, and its title. All the made puzzles of a game are one variant too. */
  made?: string;
  title?: string;
  outcome: (typeof OUTCOMES)[number];
  /** Milliseconds, moves or points, as the level's manifest says. */
  score: number;
  /** How long it took, in a level whose ties go by time. */
  ms?: number;
  /** In an endless level, the highest score that the round reached before it had any mark. */
  best?: number;
  stars?: number;
  /** False if the deal was only looked at, helped with or started. The history leaves those out. */
  played: boolean;
  /** The player had a hint or an undo. */
  assisted?: true;
  /** The player had already played, been helped with or watched this deal. */
  again?: true;
  /** It is not the first try at its daily. A trail stage's later tries have no other mark. */
  retry?: true;
  /** It is the daily of a past date, which is no part of a streak. */
  late?: true;
  /** When it was last played, and how many minutes the local time was then ahead of UTC. */
  at: number;
  offset?: number;
  /** Stands in for `at` when results are sorted, if the device's clock had been set back. */
  order?: number;
}

export function keyOfVariant({ game, level, size, own }: Variant): string {
  return variantKey(game, level, size) + (own ? `?${own.query}` : '');
}

/** Undefined for a level that this release does not have. */
export function levelOf({ game, level }: Variant): Level | undefined {
  const named = GAMES.find(({ id }) => id === game);
  return named && levelNamed(named, level);
}

/** The level's own parameters of a result's deal. */
export const queryOf = ({ own, puzzle, made }: Result): string | undefined =>
  own?.query ?? puzzle ?? made;

export function measureOf(variant: Variant): Measure {
  return levelOf(variant)?.measure ?? 'time';
}

/** Names a deal. Levels that deal the same position from a seed give it the same name. */
export function keyOfDeal(deal: Variant & Pick<Result, 'seed'>): string {
  const level = levelOf(deal)?.dealsLike ?? deal.level;
  return `${keyOfVariant({ ...deal, level })}#${deal.seed}`;
}

/** Names what a result counts as. All tries at one daily share a name, so its win counts once. */
export function countedAs(result: Result): string {
  return result.daily ? `${keyOfVariant(result)} ${result.daily}` : result.id;
}

export const isFinished = ({ outcome }: Result): boolean => outcome !== 'unfinished';

export const isMarked = ({ assisted, again }: Result): boolean => Boolean(assisted ?? again);

export const orderOf = ({ order, at }: Result): number => order ?? at;

export function oldestFirst<R extends Result>(results: readonly R[]): R[] {
  return results.toSorted((a, b) => orderOf(a) - orderOf(b) || (a.id < b.id ? -1 : 1));
}

export function ofVariant<R extends Result>(results: readonly R[], variant: Variant): R[] {
  const key = keyOfVariant(variant);
  return results.filter((one) => one.level === variant.level && keyOfVariant(one) === key);
}

/** The results of each variant, by its key. */
export function byVariant<R extends Result>(results: readonly R[]): Map<string, R[]> {
  const groups = new Map<string, R[]>();
  for (const result of results) {
    const key = keyOfVariant(result);
    if (!groups.has(key)) groups.set(key, []);
    groups.get(key)!.push(result);
  }
  return groups;
}
