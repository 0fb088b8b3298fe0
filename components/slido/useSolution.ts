import { useEffect, useMemo } from 'react';
import { OPPOSITE } from '@/lib/engine/grid';
import { type Goal, type Tiles, towardLast } from '@/lib/games/slido/tiles';
import { type Answer, answerFor, useSolutions } from '@/lib/workers/solutions';
import { solvePosition } from '@/lib/workers/solvePosition';

/**
 * The best solution known for a position, searched for as long as the position is asked about.
 * An answer belongs to its position, so a late one can never touch another board.
 */
export function useSolution(
  position: Tiles | null,
  goal?: Goal,
  wantsBest = false,
): Answer | undefined {
  const tiles = useMemo(() => position && towardLast(position, goal), [position, goal]);
  useEffect(() => (tiles ? solvePosition(tiles, wantsBest) : undefined), [tiles, wantsBest]);
  const paths = useSolutions((solutions) => solutions.paths);
  return useMemo(() => {
    const answer = tiles ? answerFor(paths, tiles) : undefined;
    return answer && goal === 'first'
      ? { ...answer, moves: answer.moves.map((move) => OPPOSITE[move]) }
      : answer;
  }, [paths, tiles, goal]);
}
