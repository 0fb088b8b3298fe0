import { PUZZLE_RULES } from '@/components/puzzle/help';
import type { LevelHelp } from '@/components/table/levelView';

export const help: LevelHelp = {
  basics: [
    'Read the clue, and fill the blanks.',
    'Each guess marks its letters.',
    'You have three guesses.',
  ],
  rules: [
    'A letter that is right locks. A circled one belongs in another blank, and a crossed-out one in none. Each guess is one move.',
    ...PUZZLE_RULES,
  ],
};
