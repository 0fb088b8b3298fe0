import { isDifficult, type Feat } from '../scoring';

/**
 * `clear` empties the board. `rows` clears `count` rows in all, and `tspin` that many at once with a T-spin.
 * `flat` places `count` pieces that cover no cell, and `b2b` makes `count` difficult clears running.
 */
export interface Goal {
  kind: 'clear' | 'rows' | 'tspin' | 'flat' | 'b2b';
  count: number;
}

export const CLEAR: Goal = { kind: 'clear', count: 1 };

/** The largest count of each goal that has one. */
export const MOST_OF_GOAL = { rows: 20, tspin: 3, flat: 12, b2b: 4 };

export interface Outcome extends Pick<Feat, 'rows' | 'spin' | 'emptied'> {
  /** It left an empty cell right under itself. */
  covers: boolean;
}

/** How much of a goal is left after a piece. At 0 it is met, and at Infinity it never can be. */
export function leftAfter({ kind, count }: Goal, left: number, outcome: Outcome): number {
  switch (kind) {
    case 'clear':
      return outcome.emptied ? 0 : left;
    case 'rows':
      return Math.max(0, left - outcome.rows);
    case 'tspin':
      return outcome.spin !== 'none' && outcome.rows >= count ? 0 : left;
    case 'flat':
      return outcome.covers ? Infinity : left - 1;
    case 'b2b':
      return isDifficult(outcome) ? left - 1 : outcome.rows > 0 ? count : left;
  }
}
