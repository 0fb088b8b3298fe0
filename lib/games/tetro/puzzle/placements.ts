// Finds every place where a piece can come to rest. For each turn and column, one number holds all the heights at once.
import type { Kind } from '../tetrominoes';
import { WIDTH } from '../well';
import { type Columns, type Placement, type Rotation, type Shape, SHAPES } from './columns';

/** What a piece may do once it is down among the blocks: nothing, slide sideways, or turn as well. */
export type Skill = 'drops' | 'tucks' | 'spins';

const ALL_HEIGHTS = 0x7fffffff;

// These are scratch space, with an entry at `turns * WIDTH + x`. A search fills them millions of times.
/** The heights at which the piece has room. */
const fitting = new Int32Array(4 * WIDTH);
/** The heights that it can get to, those that it can get to by a turn, and those that it has been moved on from. */
const reached = new Int32Array(4 * WIDTH);
const spun = new Int32Array(4 * WIDTH);
const explored = new Int32Array(4 * WIDTH);
/** For each number of turns, a bit for each column in which some height is still to be reached. */
const unreached = new Int32Array(4);

const raised = (heights: number, up: number): number => (up >= 0 ? heights << up : heights >> -up);

/** Of the heights at which a piece has room, those with none just below. */
const resting = (heights: number): number => heights & ~(heights << 1);

/** The heights at which a shape is wholly under the ceiling. */
const under = (ceiling: number, { height }: Shape): number =>
  (1 << Math.max(0, ceiling - height + 1)) - 1;

/** Fills in where the piece fits, and what a straight drop reaches. */
function dropEverywhere(columns: Columns, shapes: readonly Shape[]): void {
  for (const { turns, cells, columns: own } of shapes) {
    const [a, b, c, d] = cells;
    for (let x = 0, at = turns * WIDTH; x < WIDTH; x++, at++) {
      const blocked =
        x + own.length > WIDTH
          ? ALL_HEIGHTS
          : (columns[x + a.right] >> a.up) |
            (columns[x + b.right] >> b.up) |
            (columns[x + c.right] >> c.up) |
            (columns[x + d.right] >> d.up);
      fitting[at] = ALL_HEIGHTS & ~blocked;
      reached[at] = ALL_HEIGHTS & (-1 << (32 - Math.clz32(blocked)));
      spun[at] = explored[at] = 0;
    }
  }
}

/** Notes the columns in which the piece has room that it has not reached. Says whether any of it is under the ceiling. */
function findUnreached(shapes: readonly Shape[], ceiling: number): boolean {
  let heights = 0;
  for (const shape of shapes) {
    unreached[shape.turns] = 0;
    for (let x = 0, at = shape.turns * WIDTH; x < WIDTH; x++, at++) {
      if (fitting[at] === reached[at]) continue;
      unreached[shape.turns] |= 1 << x;
      heights |= fitting[at] & ~reached[at] & under(ceiling, shape);
    }
  }
  return heights !== 0;
}

/** Turns the piece from some heights. Each takes the first kick that has room for it. */
function turnFrom({ turns, kicks }: Rotation, x: number, heights: number): void {
  let untried = heights;
  for (let kick = 0; kick < kicks.length && untried; kick++) {
    const { right, up } = kicks[kick];
    if (x + right < 0 || x + right >= WIDTH) continue;
    const at = turns * WIDTH + x + right;
    const arrived = raised(untried, up) & fitting[at];
    reached[at] |= arrived;
    spun[at] |= arrived;
    untried &= ~raised(arrived, -up);
  }
}

/** Lowers, shifts and turns the piece from all that it has newly reached. Says whether there was any. */
function explore(shapes: readonly Shape[], canTurn: boolean, wantsSpins: boolean): boolean {
  let hasGrown = false;
  for (const { turns, rotations } of shapes) {
    for (let x = 0, at = turns * WIDTH; x < WIDTH; x++, at++) {
      if (reached[at] === explored[at]) continue;
      hasGrown = true;
      for (let lower = reached[at]; lower; reached[at] |= lower)
        lower = (lower >> 1) & fitting[at] & ~reached[at];
      const fresh = reached[at] & ~explored[at];
      explored[at] = reached[at];
      if (x > 0) reached[at - 1] |= fresh & fitting[at - 1];
      if (x < WIDTH - 1) reached[at + 1] |= fresh & fitting[at + 1];
      if (!canTurn) continue;
      for (const rotation of rotations)
        if (wantsSpins || unreached[rotation.turns] & rotation.targets[x])
          turnFrom(rotation, x, fresh);
    }
  }
  return hasGrown;
}

/**
 * Each set of cells in which a piece can lock, wholly within the lowest `ceiling` rows.
 * @param wantsSpins Without it, `canSpin` may be false where it could be true, which saves time.
 */
export function placementsOf(
  columns: Columns,
  kind: Kind,
  ceiling: number,
  skill: Skill,
  wantsSpins: boolean,
): Placement[] {
  const shapes = SHAPES[kind];
  dropEverywhere(columns, shapes);
  for (let goesOn = skill !== 'drops'; goesOn;)
    goesOn =
      (wantsSpins || findUnreached(shapes, ceiling)) &&
      explore(shapes, skill === 'spins', wantsSpins);

  const placements: Placement[] = [];
  for (const shape of shapes) {
    const allowed = under(ceiling, shape);
    for (let x = 0, at = shape.turns * WIDTH; x < WIDTH; x++, at++) {
      const listed = shape.sameAs === shape.turns ? 0 : reached[shape.sameAs * WIDTH + x];
      let heights = resting(fitting[at]) & reached[at] & ~listed & allowed;
      for (; heights; heights &= heights - 1) {
        const y = 31 - Math.clz32(heights & -heights);
        placements.push({ shape, x, y, canSpin: (spun[at] & (1 << y)) !== 0 });
      }
    }
  }
  return placements;
}

/** Whether a T can come to this place by a turn, and has three of its corners filled there. */
export function isTSpin(columns: Columns, { shape, x, y, canSpin }: Placement): boolean {
  if (shape.kind !== 'T' || !canSpin) return false;
  const [middleX, middleY] = [x + (shape.turns === 1 ? 0 : 1), y + (shape.turns === 0 ? 0 : 1)];
  // A wall or the floor fills a corner too.
  const filled = (across: number, up: number): number =>
    middleY + up < 0 ? 1 : ((columns[middleX + across] ?? -1) >> (middleY + up)) & 1;
  return filled(-1, -1) + filled(1, -1) + filled(-1, 1) + filled(1, 1) >= 3;
}
