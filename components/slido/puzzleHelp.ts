import { PUZZLE_RULES } from '@/components/puzzle/help';
import type { LevelHelp } from '@/components/table/levelView';

export const help: LevelHelp = {
  basics: [
    'Slide the bright tiles into order.',
    'The faded ones can end anywhere.',
    'You have only the fewest moves that will do it.',
  ],
  rules: [
    'Slide a tile that is next to the gap, by a press, a swipe or an arrow key. A tile turns solid when it is in its place.',
    ...PUZZLE_RULES,
  ],
};
