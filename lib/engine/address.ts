import type { Deal, Game, Sizes } from './game';
import { MAX_SEED } from './random';

/** What an address asks for. Whatever it leaves out is the usual, or random. */
export interface Request {
  deal: Partial<Deal>;
  /** Why a part of the address was not used. */
  problem?: string;
}

function readSize(text: string | null, { min, max, usual }: Sizes): number {
  const size = text?.trim() ? Number(text) : NaN;
  return Number.isNaN(size) ? usual : Math.min(max, Math.max(min, Math.floor(size)));
}

export function readAddress(game: Game, params: URLSearchParams): Request {
  const size = game.sizes && readSize(params.get('size'), game.sizes);
  const own = game.parameters?.read(params);
  if (own && 'problem' in own) return { deal: { size }, problem: own.problem };

  const deal = { size, ...own?.value };
  const seed = params.get('seed')?.trim();
  if (seed === undefined || isNamedByParameters(game, deal)) return { deal };
  if (/^\d+$/.test(seed) && Number(seed) <= MAX_SEED)
    return { deal: { ...deal, seed: Number(seed) } };
  return { deal, problem: `Its seed must be a whole number from 0 to ${MAX_SEED}.` };
}

/** The query that names a deal, leaving out whatever is the usual. */
export function writeAddress(game: Game, deal: Partial<Deal>): string {
  const { size, seed }: Partial<Deal> = isNamedByParameters(game, deal) ? {} : deal;
  return [
    !game.isDefault && `level=${game.level}`,
    size && size !== game.sizes?.usual && `size=${size}`,
    parametersOf(game, deal),
    seed !== undefined && `seed=${seed}`,
  ]
    .filter(Boolean)
    .join('&');
}

/** A deal's own parameters as a query, if it has any. */
export function parametersOf(game: Game, deal: Partial<Deal>): string | undefined {
  return game.parameters?.write(deal) || undefined;
}

export function isNamedByParameters(game: Game, deal: Partial<Deal>): boolean {
  return Boolean(game.parameters?.nameTheDeal && parametersOf(game, deal));
}

export function isPractice(game: Game, deal: Partial<Deal>): boolean {
  return Boolean(game.parameters?.makePractice && parametersOf(game, deal));
}

/** What to ask for, to have another deal of the same kind. */
export function anotherLike(game: Game, deal: Deal): Partial<Deal> {
  if (isNamedByParameters(game, deal)) return { size: deal.size };
  return { ...deal, seed: undefined, daily: undefined };
}

/** The query that opens a deal. A daily is named by its date, so that it opens as a daily. */
export function dealAddress(game: Game, deal: Deal): string {
  if (!deal.daily) return writeAddress(game, deal);
  return `level=${game.level}${deal.size ? `&size=${deal.size}` : ''}&day=${deal.daily}`;
}

/** The query that opens one of this browser's own rounds. */
export function roundAddress({ level }: Pick<Game, 'level'>, round: string): string {
  return `level=${level}&round=${round}`;
}
