import { type Direction, sizeOf } from '@/lib/engine/grid';
import { BeamSolver } from '@/lib/games/slido/solver/beam';
import {
  createShortestSolver,
  type Progress,
  type ShortestSolver,
} from '@/lib/games/slido/solver/shortest';
import type { Tiles } from '@/lib/games/slido/tiles';
import { GroupEstimate } from '@/lib/games/slido/solver/groups';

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

self.onmessage = ({ data: { tiles, proven, width } }: MessageEvent<Question>) => {
  const size = sizeOf(tiles);
  if (width) {
    improver ??= new BeamSolver(size, new GroupEstimate());
    return reply({ moves: improver.solve(tiles, width) });
  }
  if (!proven) return reply({ moves: new BeamSolver(size).solve(tiles) });
  prover ??= createShortestSolver(size);
  reply({ moves: prover(tiles, (progress) => reply({ progress })).moves });
};
