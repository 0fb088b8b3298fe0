// The solutions of Slido's positions that have been found so far.
import { create } from 'zustand';
import { type Direction } from '@/lib/engine/grid';
import type { Progress } from '@/lib/games/slido/solver/shortest';
import { positionsAlong, type Tiles } from '@/lib/games/slido/tiles';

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

export const known = (tiles: Tiles): Answer | undefined =>
  answerFor(useSolutions.getState().paths, tiles);

/** Positions that somebody is waiting on or showing. Their paths are not forgotten. */
export const watched = new Set<{ position: string }>();

export function remember(tiles: Tiles, answer: Answer): void {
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
