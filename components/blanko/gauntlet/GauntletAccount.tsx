import type { ReactNode } from 'react';
import { stateOf, type Round } from '@/lib/engine/round';
import { isSolved, pointsOf, type GauntletState } from '@/lib/games/blanko/gauntletRules';
import type { Puzzle } from '@/lib/games/blanko/puzzles';
import { counted } from '@/lib/games/words';
import { Account, filledIn, type Entry } from '../Account';

function entryOf(puzzle: Puzzle): Entry {
  const { phrase, clue, blanks, guesses, clued } = puzzle;
  const outcome = isSolved(puzzle) ? counted(pointsOf(puzzle), 'point') : 'not solved';
  return {
    phrase,
    about: `${clue} · ${outcome}${clued ? ', with the clue' : ''}`,
    guesses: guesses.map(({ letters }) => filledIn(phrase, blanks, letters)),
  };
}

/** Lists the phrases that the round reached. */
export function GauntletAccount({ round }: { round: Round<GauntletState> }): ReactNode {
  const { puzzles, current } = stateOf(round);
  return <Account entries={puzzles.slice(0, current + 1).map(entryOf)} />;
}
