import { type Direction, sizeOf } from '@/lib/engine/grid';
import { BeamSolver } from '@/lib/games/slido/solver/beam';
import {
  createShortestSolver,
  type Progress,
  type ShortestSolver,
} from '@/lib/games/slido/solver/shortest';
import type { Tiles } from '@/lib/games/slido/tiles';

export interface Question {
  tiles: Tiles;
  /** Whether the solution must be the shortest. */
  proven: boolean;
}

/** Any number of progress reports, and then the moves. */
export type Reply = { progress: Progress } | { moves: Direction[] };

const reply = (message: Reply): void => self.postMessage(message);
const solvers: Record<number, ShortestSolver> = {};

self.onmessage = ({ data: { tiles, proven } }: MessageEvent<Question>) => {
  const size = sizeOf(tiles);
  if (!proven) return reply({ moves: new BeamSolver(size).solve(tiles) });
  solvers[size] ??= createShortestSolver(size);
  reply({ moves: solvers[size](tiles, (progress) => reply({ progress })).moves });
};
