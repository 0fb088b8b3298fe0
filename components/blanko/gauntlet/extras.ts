import type { Extras } from '@/components/table/level';
import { stateOf, statusOf } from '@/lib/engine/round';
import {
  GAUNTLET_GRADES,
  type GauntletAction,
  type GauntletState,
  isSolved,
  livesOf,
  MOST_POINTS,
  totalOf,
} from '@/lib/games/blanko/gauntletRules';
import { counted } from '@/lib/games/words';
import { GauntletAccount } from './GauntletAccount';

export const extras: Extras<GauntletState, GauntletAction> = {
  help: [
    'Solve five phrases in a row, with four to eight blanks, on five lives. Fill every blank, and press Guess.',
    'A guess with any mistake costs a life. A right letter turns gold and locks. A circled one belongs in another open blank, and a crossed-out one in none.',
    'The keyboard shows what you know of each letter.',
    `A phrase scores ${MOST_POINTS} points, less one if you ask for its clue and one for each miss, and never below 0.`,
    `A win earns a star, two with ${GAUNTLET_GRADES[0]} points, and three with ${GAUNTLET_GRADES[1]}.`,
  ],
  summary(round) {
    const state = stateOf(round);
    const points = counted(totalOf(state), 'point');
    return statusOf(round) === 'won'
      ? `${points}, with ${counted(livesOf(state), 'life', 'lives')} left`
      : `${points}. The answer was “${state.puzzles[state.current].phrase}”`;
  },
  course: {
    progress: ({ puzzles }) => puzzles.filter(isSolved).length / puzzles.length,
    moves: ({ puzzles }) => puzzles.flatMap(({ guesses }) => guesses).length,
  },
  Account: GauntletAccount,
};
