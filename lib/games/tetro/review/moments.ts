// The two kinds of moment: a cell that need not have been covered, and a large clear that was passed by.
import { pluralize } from '@/lib/engine/format';
import type { Moment } from '@/lib/engine/review';
import { columnsOf, heightOf } from '../puzzle/columns';
import type { Goal } from '../puzzle/goals';
import { cellsToFill } from '../puzzle/prospects';
import { tetroPuzzles } from '../puzzle/rules';
import { boardOf, MOST_ROWS } from '../puzzle/text';
import { stackOf } from '../stack';
import type { Kind } from '../tetrominoes';
import type { PieceMark } from '../well';
import { type Lock, locksFrom, type State, type TetroRules } from './reach';
import { coveredBy, type Turn } from './turns';

/** A place for the piece in play, or for the one that the hold would bring. */
interface Choice extends Lock {
  needsHold: boolean;
}

export const isLarge = ({ rows, spin }: Lock): boolean =>
  rows === 4 || (rows >= 2 && spin !== 'none');

/** The state as a piece appears, and after the hold if that can be used. */
function handsOf(rules: TetroRules, state: State): State[] {
  const held = rules.actions.encode('hold') >= 0 && rules.step(state, 'hold');
  return held && held.piece ? [state, held] : [state];
}

function choicesIn(rules: TetroRules, hands: readonly State[], kinds?: string): Choice[] {
  return hands.flatMap((hand, place) =>
    kinds?.includes(hand.piece!.kind) === false
      ? []
      : locksFrom(rules, hand).map((lock) => ({ ...lock, needsHold: place > 0 })),
  );
}

/** Only the first level's square can cover a cell, and it is an O. */
const kindOf = ({ kind }: { kind: string }): Kind => (kind.length === 1 ? (kind as Kind) : 'O');

function momentOf(
  turn: Turn,
  number: number,
  better: Choice,
  pieces: Kind[],
  goal: Goal,
  words: string,
  deed: string,
): Moment<PieceMark> {
  const puzzle = { board: boardOf(turn.before.well), pieces, goal, hold: pieces.length > 1 };
  return {
    step: turn.step,
    name: `Piece ${number}`,
    words,
    question: `Find a place for one piece where it ${deed}.${puzzle.hold ? ' You may hold.' : ''}`,
    played: { played: turn.piece },
    advice: `${better.needsHold ? `The hold brings the ${better.piece.kind}. ` : ''}In the white place it ${deed}.`,
    mark: { played: turn.piece, better: better.piece },
    puzzle: tetroPuzzles.parameters.write({ puzzle }),
  };
}

const fitsAPuzzle = ({ before }: Turn): boolean => heightOf(columnsOf(before.well)) <= MOST_ROWS;

export function coveringMoment(
  rules: TetroRules,
  turn: Turn,
  number: number,
): Moment<PieceMark> | undefined {
  if (!fitsAPuzzle(turn)) return;
  const hands = handsOf(rules, turn.before);
  const roughness = ({ after }: Lock): number =>
    stackOf(after.well).bumps + stackOf(after.well).height;
  const [better] = choicesIn(rules, hands)
    .filter((choice) => coveredBy(turn.before.well, choice) === 0)
    .sort((a, b) => Number(a.needsHold) - Number(b.needsHold) || roughness(a) - roughness(b));
  const words = `In the red place, piece ${number} covered ${turn.covered === 1 ? 'a cell' : pluralize(turn.covered, 'cell')}.`;
  const pieces = hands.map(({ piece }) => kindOf(piece!));
  return (
    better &&
    momentOf(turn, number, better, pieces, { kind: 'flat', count: 1 }, words, 'covers no cell')
  );
}

export function missedClearMoment(
  rules: TetroRules,
  turn: Turn,
  number: number,
): Moment<PieceMark> | undefined {
  // Counting the cells first spares most pieces a search.
  if (!fitsAPuzzle(turn) || cellsToFill(columnsOf(turn.before.well), 2) > 4) return;
  const [better] = choicesIn(rules, handsOf(rules, turn.before), 'IT')
    .filter(isLarge)
    .sort((a, b) => b.rows - a.rows);
  if (!better) return;
  const { rows } = better;
  const [goal, name]: [Goal, string] =
    rows === 4
      ? [{ kind: 'rows', count: 4 }, 'Four rows']
      : [{ kind: 'tspin', count: rows }, 'A T-spin'];
  const words = `${name} could have been had, but piece ${number} went in the red place.`;
  return momentOf(
    turn,
    number,
    better,
    [kindOf(better.piece)],
    goal,
    words,
    `clears ${rows} rows${rows < 4 ? ' with a T-spin' : ''}`,
  );
}
