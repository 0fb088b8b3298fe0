import { create } from 'zustand';
import { type Direction, sizeOf } from '@/lib/engine/grid';
import type { Progress } from '@/lib/games/slido/solver/shortest';
import { positionsAlong, type Tiles } from '@/lib/games/slido/tiles';

import { solveSmallest } from '@/lib/games/slido/solver/smallest';
import { WIDER_BEAMS } from '@/lib/games/slido/solver/widths';
import { createQueue } from './queue';
import type { Reply } from './worker';

/** Most 4×4 proofs arrive within this time, and then no lesser solution is ever shown. */
const PROOF_GRACE_MS = 250;
const PATHS_KEPT = 16;

export interface Answer {
  moves: readonly Direction[];
  proven: boolean;
}

interface Path extends Answer {
  /** Every position on the way, as text. The rest of the path solves each of them. */
  positions: readonly string[];
}

interface Solutions {
  paths: readonly Path[];
  /** How far the running proof has got, if it is a long one. */
  progress: (Progress & { position: string }) | null;
  failed: boolean;
}

export const useSolutions = create<Solutions>()(() => ({
  paths: [],
  progress: null,
  failed: false,
}));

const startWorker = async (): Promise<Worker> => (await import('./start')).startWorker();
// Two workers, so that a long proof never holds up a quick answer.
const askQuick = createQueue(startWorker);
const askSlow = createQueue(startWorker);

/** The best known way to solve a position. */
export function answerFor(paths: readonly Path[], tiles: Tiles): Answer | undefined {
  const position = String(tiles);
  return paths
    .filter(({ positions }) => positions.includes(position))
    .map(({ positions, moves, proven }) => ({
      moves: moves.slice(positions.indexOf(position)),
      proven,
    }))
    .sort((a, b) => Number(b.proven) - Number(a.proven) || a.moves.length - b.moves.length)[0];
}

const known = (tiles: Tiles): Answer | undefined => answerFor(useSolutions.getState().paths, tiles);

/** Positions that somebody is waiting on or showing. Their paths are not forgotten. */
const watched = new Set<{ position: string }>();

function remember(tiles: Tiles, answer: Answer): void {
  const path = { ...answer, positions: positionsAlong(tiles, answer.moves).map(String) };
  const inUse = ({ positions }: Path): boolean =>
    [...watched].some(({ position }) => position === positions[0]);
  const older = useSolutions.getState().paths;
  const kept = [...older.filter(inUse), ...older.filter((other) => !inUse(other))].slice(
    0,
    PATHS_KEPT,
  );
  useSolutions.setState({ paths: [path, ...kept], failed: false });
}

/**
 * Searches for a position's solution until the returned function is called.
 * @param wantsBest Whether to go on from an unproven solution: to a proof, or at 5×5 to better ones.
 */
export function watchPosition(tiles: Tiles, wantsBest: boolean): () => void {
  const watch = { position: String(tiles) };
  const stops: (() => void)[] = [() => watched.delete(watch)];
  watched.add(watch);

  function clearProgress(): void {
    if (useSolutions.getState().progress?.position === watch.position)
      useSolutions.setState({ progress: null });
  }

  function ask(queue: typeof askQuick, proven: boolean, width?: number): void {
    const hear = (reply: Reply | null): void => {
      if (reply && 'progress' in reply)
        return useSolutions.setState({ progress: { ...reply.progress, ...watch } });
      if (proven) clearProgress();
      if (reply) remember(tiles, { moves: reply.moves, proven });
      else useSolutions.setState({ failed: true });
    };
    stops.push(queue({ tiles, proven, width }, hear));
  }

  const size = sizeOf(tiles);
  const answer = known(tiles);
  if (size === 3 && !answer) remember(tiles, { moves: solveSmallest(tiles), proven: true });
  if (size === 5 && !answer) ask(askQuick, false);
  if (size === 5 && wantsBest) for (const width of WIDER_BEAMS) ask(askSlow, false, width);
  if (size === 4 && (!answer || (wantsBest && !answer.proven))) {
    ask(askSlow, true);
    const timer = setTimeout(() => known(tiles) ?? ask(askQuick, false), PROOF_GRACE_MS);
    stops.push(() => clearTimeout(timer), clearProgress);
  }
  return () => stops.forEach((stop) => stop());
}
