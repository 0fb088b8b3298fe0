import { sizeOf } from '@/lib/engine/grid';
import { solveSmallest } from '@/lib/games/slido/solver/smallest';
import type { Tiles } from '@/lib/games/slido/tiles';
import { known, remember, useSolutions, watched } from './solutions';

/**
 * Searches for a position's solution until the returned function is called.
 * @param wantsBest Whether to go on from an unproven solution: to a proof, or at 5×5 to better ones.
 */
export function solvePosition(tiles: Tiles, wantsBest: boolean): () => void {
  const watch = { position: String(tiles) };
  const wanted = new AbortController();
  watched.add(watch);
  if (sizeOf(tiles) > 3)
    import('./searches').then(
      ({ searchWhileInView }) => searchWhileInView(tiles, wantsBest, wanted.signal),
      () => useSolutions.setState({ failed: true }),
    );
  else if (!known(tiles)) remember(tiles, { moves: solveSmallest(tiles), proven: true });
  return () => {
    watched.delete(watch);
    wanted.abort();
  };
}
