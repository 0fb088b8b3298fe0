import { buzz, tune } from '@/components/effects/sound';
import type { Extras } from '@/components/table/level';
import { stateOf, statusOf } from '@/lib/engine/round';
import {
  GAUNTLET_GRADES,
  type GauntletAction,
  type GauntletEvent,
  type GauntletState,
  isSolved,
  livesOf,
  MOST_POINTS,
  totalOf,
} from '@/lib/games/blanko/gauntletRules';
import { counted } from '@/lib/games/words';
import { letterEffects } from '../extras';
import { GauntletAccount } from './GauntletAccount';

export const extras: Extras<GauntletState, GauntletAction, GauntletEvent> = {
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
  effects(event, kit, state) {
    if (event.kind === 'clued') return tune([4, 2]);
    if (event.kind !== 'solved') {
      if (event.kind === 'missed') kit.draw((brush) => brush.thud(6));
      return letterEffects(event, kit, state);
    }
    tune([0, 2, 4].slice(0, Math.max(1, event.points)));
    buzz(20);
    kit.draw((brush) => {
      const board = brush.spot(-1);
      const spot = { ...board, y: board.height * 0.75, width: 0, height: 0 };
      brush.burst(spot, 'var(--gold)', 6 + 4 * event.points);
      if (event.points > 0) brush.float(spot, `+${event.points}`);
    });
  },
};
