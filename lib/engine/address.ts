import type { Deal, Game, Sizes } from './game';
import { sizeOf } from './grid';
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
  const typed = params.has('tiles') && game.readTiles?.(params.get('tiles')!);
  if (typed && 'problem' in typed) return { deal: { size }, problem: typed.problem };
  if (typed) return { deal: { size: sizeOf(typed.value), tiles: typed.value } };

  const seed = params.get('seed')?.trim();
  if (seed === undefined) return { deal: { size } };
  if (/^\d+$/.test(seed) && Number(seed) <= MAX_SEED) return { deal: { size, seed: Number(seed) } };
  return { deal: { size }, problem: `Its seed must be a whole number from 0 to ${MAX_SEED}.` };
}

/** The query that names a deal, leaving out whatever is the usual. */
export function writeAddress(game: Game, { size, seed, tiles }: Partial<Deal>): string {
  if (tiles) return `tiles=${tiles}`;
  return [
    !game.isDefault && `level=${game.level}`,
    size && size !== game.sizes?.usual && `size=${size}`,
    seed !== undefined && `seed=${seed}`,
  ]
    .filter(Boolean)
    .join('&');
}
