import { range } from '@/lib/engine/grid';

/** The longest detour that is looked for. Longer ones cost more to find than they save. */
const LONGEST = 8;
const WIDEST_BOARD = 4;
const STEPS = [
  [0, -1],
  [0, 1],
  [-1, 0],
  [1, 0],
];

/** A walk of the blank on a board with no edges. */
interface Walk {
  ways: string;
  x: number;
  y: number;
  /** How far it has strayed each way. */
  extent: number[];
  /** For each cell whose tile has changed, where that tile began. */
  moved: Map<number, number>;
}

const cellAt = (x: number, y: number): number => (y + LONGEST) * 64 + x + LONGEST;

function extended({ ways, x, y, extent, moved }: Walk, way: number): Walk {
  const [toX, toY] = [x + STEPS[way][0], y + STEPS[way][1]];
  const [from, to] = [cellAt(x, y), cellAt(toX, toY)];
  const after = new Map(moved).set(from, moved.get(to) ?? to);
  after.delete(to);
  if (after.get(from) === from) after.delete(from);
  const strayed = [-toY, toY, -toX, toX].map((far, side) => Math.max(far, extent[side]));
  return { ways: ways + way, x: toX, y: toY, extent: strayed, moved: after };
}

/**
 * Finds the walks that no search needs: those with the same effect as a shorter or earlier walk
 * that fits wherever they do (Taylor and Korf, "Pruning duplicate nodes in depth-first search").
 */
function findDetours(): Set<string> {
  const detours = new Set<string>();
  const start: Walk = { ways: '', x: 0, y: 0, extent: [0, 0, 0, 0], moved: new Map() };
  const effectOf = ({ x, y, moved }: Walk): string =>
    `${x} ${y} ${[...moved].sort(([a], [b]) => a - b)}`;
  const extents = new Map([[effectOf(start), [start.extent]]]);

  const queue = [start];
  for (const walk of queue) {
    if (walk.ways.length === LONGEST) break;
    for (const way of range(4)) {
      if (endings(walk.ways + way).some((ending) => detours.has(ending))) continue;
      const next = extended(walk, way);
      const [up, down, left, right] = next.extent;
      if (Math.max(up + down, left + right) >= WIDEST_BOARD) continue;
      const effect = effectOf(next);
      const earlier = extents.get(effect) ?? [];
      if (earlier.some((extent) => extent.every((far, side) => far <= next.extent[side]))) {
        detours.add(next.ways);
      } else {
        extents.set(effect, [...earlier, next.extent]);
        queue.push(next);
      }
    }
  }
  return detours;
}

/** Longest first, down to the empty one. */
function endings(ways: string): string[] {
  return range(ways.length + 1).map((start) => ways.slice(start));
}

/**
 * A state machine that spots detours, starting in state 0. At `state * 4 + way` is the next state,
 * or -1 if that move would complete one.
 */
export function detourMachine(): Int32Array {
  const detours = findDetours();
  const beginnings = [...detours].flatMap((ways) =>
    range(ways.length).map((end) => ways.slice(0, end)),
  );
  const states = new Map([...new Set(beginnings)].map((ways, state) => [ways, state]));
  return Int32Array.from(
    [...states.keys()].flatMap((ways) =>
      range(4).map((way) => {
        const tails = endings(ways + way);
        return tails.some((tail) => detours.has(tail))
          ? -1
          : states.get(tails.find((tail) => states.has(tail))!)!;
      }),
    ),
  );
}
