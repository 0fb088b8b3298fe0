import { type Direction, sizeOf } from '@/lib/engine/grid';
import { BeamSolver } from '@/lib/games/slido/solver/beam';
import {
  createShortestSolver,
  PATTERNS_OF_4X4,
  type Progress,
  type ShortestSolver,
} from '@/lib/games/slido/solver/shortest';
import type { Tiles } from '@/lib/games/slido/tiles';
import { GroupEstimate, GROUPS_OF_5X5 } from '@/lib/games/slido/solver/groups';
import { restore } from './storedLookups';

export interface Question {
  tiles: Tiles;
  /** Whether the solution must be the shortest, which is asked at 4×4 alone. */
  proven: boolean;
  /** For a better solution at 5×5: one of `WIDER_BEAMS`. */
  width?: number;
}

/** Any number of progress reports, and then the moves. */
export type Reply = { progress: Progress } | { moves: Direction[] };

const reply = (message: Reply): void => self.postMessage(message);
let prover: ShortestSolver | undefined;
let improver: BeamSolver | undefined;

async function solve({ tiles, proven, width }: Question): Promise<Direction[]> {
  const size = sizeOf(tiles);
  if (width) {
    await restore(GROUPS_OF_5X5);
    return (improver ??= new BeamSolver(size, new GroupEstimate())).solve(tiles, width);
  }
  if (!proven) return new BeamSolver(size).solve(tiles);
  await restore(PATTERNS_OF_4X4);
  return (prover ??= createShortestSolver(size))(tiles, (progress) => reply({ progress })).moves;
}

self.onmessage = ({ data }: MessageEvent<Question>) => {
  solve(data).then((moves) => reply({ moves }), reportError);
};
