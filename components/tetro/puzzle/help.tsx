import { MADE_RULES } from '@/components/made/help';
import { PUZZLE_RULES } from '@/components/puzzle/help';
import type { LevelHelp } from '@/components/table/levelView';
import { ByDevice } from '@/components/ui/ByDevice';

const STEERING = [
  <ByDevice
    key="how"
    touch="Use the buttons, or play on the board: drag to steer, drag down slowly to lower the piece, flick down to drop, flick up to hold and tap to turn."
    keys="Steer with the keys below. Handling, in the menu, changes them and their repeat."
  />,
  'A piece locks only when you drop it. Lift takes it back to the top, and costs nothing.',
  'Hold puts a piece aside for later. The held piece can be played last, and some may be left over.',
  'A T-spin is a T that turns into its place, where three of the four cells at its corners are filled, and is then dropped without another move.',
];

export const help: LevelHelp = {
  basics: [
    'Nothing falls until you drop it.',
    'A lowered piece still slides and turns, and Lift takes it back up.',
    'Meet the goal with the pieces that you are given.',
  ],
  rules: [...STEERING, ...PUZZLE_RULES],
};

export const madeHelp: LevelHelp = {
  ...help,
  rules: [
    ...STEERING,
    'Meeting the goal earns three stars, or one after Hint or Undo.',
    ...MADE_RULES,
  ],
};
