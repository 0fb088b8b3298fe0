import { PUZZLE_RULES } from '@/components/puzzle/help';
import type { LevelHelp } from '@/components/table/levelView';

export const help: LevelHelp = {
  basics: [
    'Swap two candies to line up three.',
    'The rest fall, and no new ones come.',
    'Leave none behind.',
  ],
  rules: [
    'Drag a candy onto its neighbour, or press one and then the other. A swap must make a line, and a candy cannot move into an empty cell. A long line leaves no special.',
    ...PUZZLE_RULES,
  ],
};
