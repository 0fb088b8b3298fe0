import { MADE_RULES } from '@/components/made/help';
import type { LevelHelp } from '@/components/table/levelView';
import { ByDevice } from '@/components/ui/ByDevice';
import { GRADES } from '@/lib/games/slido/classic';

const grades = Object.entries(GRADES).map(
  ([size, [two, three]]) => `${two} and ${three} at ${size}×${size}`,
);

const SLIDING = [
  <ByDevice
    key="how"
    touch="Tap a tile next to the gap to slide it in, or swipe anywhere on the board."
    keys="Click a tile next to the gap to slide it in. Once you have clicked the board, the arrow keys slide too."
  />,
  'Put the tiles in order, with the gap last, to win. Every deal can be solved: go row by row, and take the last two rows column by column.',
];

export const help: LevelHelp = {
  basics: [
    'Slide a tile into the gap.',
    'Put them all in order to mend the picture.',
    'Start with the top row.',
  ],
  rules: [
    ...SLIDING,
    'Restart returns to the first position, for a second try that sets no record. Reset and Scramble deal a new one.',
    'Shortest is the fewest moves that solve the deal. Found is the best solution so far, with no proof that it is the shortest.',
    'Hint marks the next slide of that method, rings the tile that it is for, and says why. A win after a hint or an undo counts, but sets no record. Solve plays the best known solution, and counts no win.',
    `A win earns a star. The most moves for two and for three are ${grades.join(', ')}.`,
  ],
};

export const madeHelp: LevelHelp = {
  ...help,
  rules: [
    ...SLIDING,
    'Solving it earns a star, two within three times the fewest moves, and three within one and a half times. After a hint or an undo it earns one.',
    ...MADE_RULES,
  ],
};
