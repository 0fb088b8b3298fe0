import type { LevelHelp } from '@/components/table/levelView';
import { GAUNTLET_GRADES } from '@/lib/games/blanko/gauntletRules';
import { MOST_POINTS } from '@/lib/games/blanko/guessing';

export const help: LevelHelp = {
  basics: [
    'Fill the blanks, and press Guess.',
    'Gold letters are right, and circled ones belong elsewhere.',
    'Solve five phrases before five misses.',
  ],
  rules: [
    'Solve five phrases in a row, with four to eight blanks, on five lives. Fill every blank, and press Guess.',
    'A guess with any mistake costs a life. A right letter turns gold and locks. A circled one belongs in another open blank, and a crossed-out one in none.',
    'Once in each phrase, a wrong guess that is made of real, common words is free: it costs no life and no point.',
    'The keyboard shows what you know of each letter.',
    `A phrase scores ${MOST_POINTS} points, less one if you ask for its clue and one for each miss, and never below 0.`,
    `A win earns a star, two with ${GAUNTLET_GRADES[0]} points, and three with ${GAUNTLET_GRADES[1]}. Of equal points, the shorter time is better.`,
  ],
};
