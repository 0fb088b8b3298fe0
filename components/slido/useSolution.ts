import { useEffect, useMemo } from 'react';
import type { Tiles } from '@/lib/games/slido/tiles';
import { type Answer, answerFor, useSolutions, watchPosition } from '@/lib/solver/cache';

/**
 * The best solution known for a position, searched for as long as the position is asked about.
 * An answer belongs to its position, so a late one can never touch another board.
 */
export function useSolution(tiles: Tiles | null, wantsProof = false): Answer | undefined {
  useEffect(() => (tiles ? watchPosition(tiles, wantsProof) : undefined), [tiles, wantsProof]);
  const paths = useSolutions((solutions) => solutions.paths);
  return useMemo(() => (tiles ? answerFor(paths, tiles) : undefined), [paths, tiles]);
}
