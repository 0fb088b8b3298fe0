import { type Allowance, type Assessment, guessesFor } from '@/lib/engine/puzzler';
import { type Columns, countBlocks, heightOf, type Placement } from './columns';
import type { Skill } from './placements';
import { type PuzzleState, tetroPuzzles } from './rules';
import {
  afterMove,
  hasProspects,
  movesFrom,
  openingsOf,
  type Position,
  searchAll,
  searchFrom,
  type Terms,
  termsOf,
} from './search';
import type { TetroPuzzle } from './text';
import type { THEMES } from './themes';

/** A puzzle that takes more positions than this to assess is too wide to be a good one. */
const MOST_POSITIONS = 2500;
/** What a theme adds to a rating. A goal that names the T-spin gives that turn away, so it adds less than a spin that must be found. */
const FOR_THEME: Record<string, number> = { tuck: 250, 'T-spin': 400, spin: 550 };

const coveredIn = (columns: Columns): number =>
  columns.reduce((sum, column) => sum + heightOf([column]), 0) - countBlocks(columns);

/** How many moves work, and how many look as if they might: they cover no new cell, and the counts add up. */
function choicesAt(
  position: Position,
  terms: Terms,
  allowance: Allowance,
): [tempting: number, right: number] {
  const covered = coveredIn(position.columns);
  let [tempting, right] = [0, 0];
  for (const move of movesFrom(position, terms)) {
    const next = afterMove(position, move, terms);
    if (next.left > 0 && !hasProspects(next, terms)) continue;
    const works = Array.isArray(searchFrom(next, terms, allowance));
    if (works) right++;
    if (works || coveredIn(next.columns) <= covered) tempting++;
  }
  return [tempting, right];
}

function themeOf({ goal }: TetroPuzzle, skill: Skill, needsHold: boolean): keyof typeof THEMES {
  if (goal.kind === 'tspin') return 'T-spin';
  if (skill !== 'drops') return skill === 'spins' ? 'spin' : 'tuck';
  if (goal.kind === 'rows' && goal.count === 4) return 'four rows';
  return needsHold ? 'hold' : 'fit';
}

export function assess(puzzle: TetroPuzzle): Assessment | undefined {
  const allowance = { positions: MOST_POSITIONS };
  const start = tetroPuzzles.start(puzzle);
  const solve = (state: PuzzleState, skill: Skill): Placement[] | undefined => {
    const found = searchAll(openingsOf(state), { ...termsOf(state), skill }, allowance);
    return Array.isArray(found) ? found : undefined;
  };
  const solution = solve(start, 'spins');
  if (!solution) return;
  const skill = (['drops', 'tucks'] as const).find((some) => solve(start, some)) ?? 'spins';
  const needsHold = puzzle.hold && !solve({ ...start, canHold: false }, 'spins');

  const terms = termsOf(start);
  let position = openingsOf(start).at(-1)!;
  const choices = solution.map((move) => {
    const counts = choicesAt(position, terms, allowance);
    position = afterMove(position, move, terms);
    return counts;
  });
  if (allowance.positions < 0 || choices.some(([, right]) => right === 0)) return;

  const guesses = choices.reduce((sum, counts) => sum + guessesFor(...counts), 0);
  const [tempting, right] = choices[0];
  const theme = themeOf(puzzle, skill, needsHold);
  const isTricky = skill !== 'drops' || needsHold;
  return {
    rating:
      100 + 210 * solution.length + 150 * guesses + (FOR_THEME[theme] ?? 0) + (needsHold ? 120 : 0),
    theme,
    hasIdea:
      new Set(solution.map(({ shape }) => shape.kind)).size > solution.length / 2 &&
      right <= 2 &&
      solution.length >= puzzle.pieces.length - 1 &&
      (tempting >= 2 * right || (isTricky && solution.length <= 2)),
  };
}
