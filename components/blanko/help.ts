import type { LevelHelp } from '@/components/table/levelView';
import { GRADES_PER_BLANK } from '@/lib/games/blanko/rules';

export function helpFor(blankCount: number): LevelHelp {
  const [two, three] = GRADES_PER_BLANK.map((ms) => ms * blankCount);
  return {
    basics: [
      'Some letters of a phrase are missing.',
      'Read the clue, and type them in.',
      'The quicker you are, the more stars you earn.',
    ],
    rules: [
      'Some letters of a phrase are missing. Read the clue and fill in every blank to win.',
      'Capitals and small letters count the same. You can paste the letters, or the whole phrase.',
      'Hint reveals one letter, once a round. A win after a hint counts, but sets no record.',
      `A win earns a star, two within ${two / 1000} seconds, and three within ${three / 1000}.`,
    ],
  };
}
