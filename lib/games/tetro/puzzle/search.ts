// Searches depth first for the placements that meet a puzzle's goal, with the fewest pieces.
import type { Allowance, Found } from '@/lib/engine/puzzler';
import type { Kind } from '../tetrominoes';
import { WIDTH } from '../well';
import {
  clearRows,
  type Columns,
  columnsOf,
  countBlocks,
  countCovered,
  heightOf,
  type Placement,
  withPlaced,
} from './columns';
import { type Goal, leftAfter } from './goals';
import { isTSpin, placementsOf, type Skill } from './placements';
import { cellsToFill, mightFill, type Supply, supplyOf, untidinessOf } from './prospects';
import { piecesLeft, type PuzzleState, SKY_ROWS } from './rules';
import { VisitedPositions } from './visited';

/** What is the same throughout a search. */
export interface Terms {
  goal: Goal;
  hold: boolean;
  skill: Skill;
  /** How many rows a piece may lock in. */
  ceiling: number;
}

/** The pieces that can still be played. Many positions share one. */
export interface Hand {
  /** With the hold, either of the first two may go next. */
  pieces: readonly Kind[];
  /** How many more are to be placed. */
  count: number;
  supply: Supply;
  /** The hand after each piece that has been tried next. */
  after: Map<Kind, Hand>;
}

export interface Position {
  columns: Columns;
  hand: Hand;
  /** How much of the goal is left. For an empty board, it is how many rows are still to be cleared. */
  left: number;
}

function handOf(pieces: readonly Kind[], count: number): Hand {
  return { pieces, count, supply: supplyOf(pieces, count), after: new Map() };
}

function handAfter({ pieces, count, after }: Hand, kind: Kind): Hand {
  if (!after.has(kind))
    after.set(kind, handOf(pieces.toSpliced(pieces.indexOf(kind), 1), count - 1));
  return after.get(kind)!;
}

export function termsOf({ goal, canHold, well }: PuzzleState): Terms {
  return { goal, hold: canHold, skill: 'spins', ceiling: well.length - SKY_ROWS };
}

/** The position once for each number of pieces that might meet the goal, fewest first. */
export function openingsOf(state: PuzzleState): Position[] {
  const { goal, canHold } = state;
  const [columns, pieces] = [columnsOf(state.well), piecesLeft(state)];
  return pieces.flatMap((_, index) => {
    const hand = handOf(pieces.slice(0, index + 1 + Number(canHold)), index + 1);
    if (goal.kind !== 'clear') return { columns, hand, left: state.left };
    const left = (countBlocks(columns) + 4 * hand.count) / WIDTH;
    return Number.isInteger(left) && left >= heightOf(columns) ? { columns, hand, left } : [];
  });
}

/** False if counting alone shows that the goal is out of reach. */
export function hasProspects({ columns, hand, left }: Position, { goal }: Terms): boolean {
  if (hand.count === 0) return false;
  if (goal.kind === 'clear') return mightFill(columns, left, hand.supply);
  if (goal.kind === 'flat' || goal.kind === 'b2b') return left <= hand.count;
  return (
    (goal.kind === 'rows' || hand.pieces.includes('T')) &&
    cellsToFill(columns, left) <= 4 * hand.count
  );
}

export const countsSpins = ({ kind }: Goal): boolean => kind === 'tspin' || kind === 'b2b';

/** Every placement that can come next. */
export function movesFrom({ columns, hand, left }: Position, terms: Terms): Placement[] {
  // To empty the board, every block must go in a row that will be cleared.
  const ceiling = terms.goal.kind === 'clear' ? Math.min(left, terms.ceiling) : terms.ceiling;
  const placements = (kind: Kind): Placement[] =>
    placementsOf(columns, kind, ceiling, terms.skill, kind === 'T' && countsSpins(terms.goal));
  const [first, second] = hand.pieces;
  const canSwap = terms.hold && second !== undefined && second !== first;
  return canSwap ? placements(first).concat(placements(second)) : placements(first);
}

export function afterMove(from: Position, move: Placement, { goal }: Terms): Position {
  const columns = withPlaced(from.columns, move);
  const covers = goal.kind === 'flat' && countCovered(from.columns, columns) > 0;
  const rows = clearRows(columns);
  const hand = handAfter(from.hand, move.shape.kind);
  if (goal.kind === 'clear') return { columns, hand, left: from.left - rows };
  const spin = rows > 0 && isTSpin(from.columns, move) ? 'full' : 'none';
  return {
    columns,
    hand,
    left: leftAfter(goal, from.left, { rows, spin, covers, emptied: false }),
  };
}

/** A way to the goal with at most the position's count of pieces. */
export function searchFrom(start: Position, terms: Terms, allowance: Allowance): Found<Placement> {
  if (start.left === 0) return [];
  if (!hasProspects(start, terms)) return 'impossible';
  const visited = new VisitedPositions(start.hand.count);

  function search(position: Position): Placement[] | undefined {
    if (allowance.positions-- <= 0) return;
    const hopeful: { move: Placement; next: Position; untidiness: number }[] = [];
    for (const move of movesFrom(position, terms)) {
      const next = afterMove(position, move, terms);
      if (next.left === 0) return [move];
      // The count and the first piece tell all the pieces.
      if (
        hasProspects(next, terms) &&
        visited.add(
          next.columns,
          (next.left * 16 + next.hand.count) * 128 + next.hand.pieces[0].charCodeAt(0),
        )
      )
        hopeful.push({ move, next, untidiness: untidinessOf(next.columns) });
    }
    for (const { move, next } of hopeful.sort((a, b) => a.untidiness - b.untidiness)) {
      const rest = search(next);
      if (rest) return [move, ...rest];
    }
  }
  return search(start) ?? (allowance.positions < 0 ? 'unproven' : 'impossible');
}

/** A way to the goal from the first of these positions that has one. */
export function searchAll(
  openings: readonly Position[],
  terms: Terms,
  allowance: Allowance,
): Found<Placement> {
  for (const opening of openings) {
    const found = searchFrom(opening, terms, allowance);
    if (found !== 'impossible') return found;
  }
  return 'impossible';
}
