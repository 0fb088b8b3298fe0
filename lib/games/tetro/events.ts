import type { Feat } from './scoring';
import type { Piece } from './well';

/** What a step does, at any level. Rows are counted from the top of the well, before any is cleared. */
export type TetroEvent =
  | { kind: 'shifted' | 'turned' | 'held' }
  | { kind: 'dropped'; cells: number }
  | { kind: 'locked'; piece: Piece }
  | { kind: 'filled'; rows: readonly number[] }
  | ({ kind: 'scored'; points: number } & Feat);
