// Builds the stack that a solved puzzle would have had, if its rows had not been cleared.
import { range } from '@/lib/engine/grid';
import type { Random } from '@/lib/engine/random';
import { type Kind, KINDS } from '../tetrominoes';
import { WIDTH } from '../well';
import { type Columns, type Placement, SHAPES, withPlaced } from './columns';
import { CLEAR, type Goal } from './goals';

/** Most tilings that are not found within this many placements never will be. */
const MOST_TRIES = 60;

export interface Plan {
  goal: Goal;
  /** The cells that must be filled, and all those that may be. */
  needed: Columns;
  allowed: Columns;
  /** The piece that the stack is built around, and which is played last. */
  finisher?: Placement;
}

const lowest = (rows: number): number[] => range(WIDTH).map(() => (1 << rows) - 1);

const placed = (kind: Kind, turns: number, x: number): Placement => ({
  shape: SHAPES[kind][turns],
  ...{ x, y: 0, canSpin: true },
});

export function clearPlan(height: number): Plan {
  return { goal: CLEAR, needed: lowest(height), allowed: lowest(height) };
}

export function rowsPlan(rows: number): Plan {
  return { goal: { kind: 'rows', count: rows }, needed: lowest(rows), allowed: lowest(rows + 1) };
}

export function fourRowsPlan(random: Random): Plan {
  const x = random.oneOf([0, 9, 9, random.below(WIDTH)]);
  return { ...rowsPlan(4), allowed: lowest(6).with(x, 0b1111), finisher: placed('I', 1, x) };
}

/** A T that points down, with a roof over one of its arms and a way in over the other. */
export function doubleSpinPlan(random: Random): Plan {
  const middle = 1 + random.below(WIDTH - 2);
  const side = middle === 1 ? 1 : middle === WIDTH - 2 ? -1 : random.oneOf([1, -1]);
  return {
    goal: { kind: 'tspin', count: 2 },
    needed: lowest(2).with(middle + side, 0b111),
    allowed: lowest(4)
      .with(middle, 0b11)
      .with(middle - side, 0b11),
    finisher: placed('T', 2, middle - 1),
  };
}

/** An upright T, with a roof two rows above it, under which it slides before it turns down. */
export function tripleSpinPlan(random: Random): Plan {
  const side = random.oneOf([1, -1]);
  const x = (side === 1 ? 1 : 3) + random.below(WIDTH - 4);
  const allowed = lowest(5).with(x, 0b10111);
  for (const apart of [1, 2, 3]) allowed[x + side * apart] = 0b111;
  return {
    goal: { kind: 'tspin', count: 3 },
    needed: lowest(3)
      .with(x, 0b10111)
      .with(x - side, 0b11111),
    allowed,
    finisher: side === 1 ? placed('T', 1, x) : placed('T', 3, x - 1),
  };
}

/** The lowest cell that is still to be filled, and the leftmost of those. */
function nextCell(needed: Columns, room: Columns): { x: number; y: number } | undefined {
  const open = needed.map((column, x) => column & room[x]);
  const rows = open.reduce((all, column) => all | column);
  const row = rows & -rows;
  return row ? { x: open.findIndex((column) => column & row), y: 31 - Math.clz32(row) } : undefined;
}

/** Each way in which a piece covers a cell and lies wholly in the room that is left. */
function placementsOver(cell: { x: number; y: number }, kind: Kind, room: Columns): Placement[] {
  const placements: Placement[] = [];
  for (const shape of SHAPES[kind]) {
    for (const { right, up } of shape.sameAs === shape.turns ? shape.cells : []) {
      const x = cell.x - right;
      const y = cell.y - up;
      if (x < 0 || y < 0 || x + shape.columns.length > WIDTH) continue;
      if (shape.columns.every((bits, across) => ((bits << y) & ~room[x + across]) === 0))
        placements.push({ shape, x, y, canSpin: false });
    }
  }
  return placements;
}

/** Pieces that fill a plan, about as many of each kind as bags would give. The finisher is first. */
export function tile({ needed, allowed, finisher }: Plan, random: Random): Placement[] | undefined {
  const bags = [...random.shuffled(KINDS), ...random.shuffled(KINDS), ...random.shuffled(KINDS)];
  let tries = 0;
  function extend(pieces: Placement[], unused: readonly Kind[]): Placement[] | undefined {
    const filled = stackOf(pieces);
    const room = allowed.map((column, x) => column & ~filled[x]);
    const cell = nextCell(needed, room);
    if (!cell) return pieces;
    for (const kind of new Set(unused)) {
      for (const piece of random.shuffled(placementsOver(cell, kind, room))) {
        if (tries++ > MOST_TRIES) return;
        const whole = extend([...pieces, piece], unused.toSpliced(unused.indexOf(kind), 1));
        if (whole) return whole;
      }
    }
  }
  return extend(finisher ? [finisher] : [], bags);
}

export function stackOf(pieces: readonly Placement[]): Columns {
  return pieces.reduce(withPlaced, lowest(0));
}
