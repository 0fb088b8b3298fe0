import type { Parsed } from '@/lib/engine/parsed';
import { goalIn } from '@/lib/games/slido/typedPosition';

/** Rewrites the `tiles` of an address, in any spelling that `Enter a position` takes, as numbers between commas. */
export async function respell(
  params: URLSearchParams,
  size?: number,
): Promise<Parsed<URLSearchParams>> {
  if (!params.has('tiles')) return { value: params };
  const { readBoard } = await import('@/lib/games/slido/positionText');
  const board = readBoard(
    params.get('tiles')!,
    goalIn(params) === 'first' ? 'first' : 'last',
    size,
  );
  if ('problem' in board) return board;
  return {
    value: new URLSearchParams({ ...Object.fromEntries(params), tiles: String(board.value) }),
  };
}
