import type { LevelHelp } from '@/components/table/levelView';
import { ByDevice } from '@/components/ui/ByDevice';
import { limitText } from '@/lib/engine/scores';
import { SPEED_GRADES } from '@/lib/games/slido/speed';

const grades = Object.entries(SPEED_GRADES).map(
  ([size, [two, three]]) => `${limitText(two)} and ${limitText(three)} at ${size}×${size}`,
);

export const help: LevelHelp = {
  basics: [
    'Put the numbers in order, as fast as you can.',
    'One press slides a whole row or column.',
    'The clock starts with your first move.',
  ],
  rules: [
    'Put the numbers in order, with the gap last, as fast as you can. Each row has its colour. The clock starts with your first move.',
    <ByDevice
      key="how"
      touch="Tap any tile in the gap’s row or column to slide all the tiles between, or trace the gap’s way without lifting your finger."
      keys="Click any tile in the gap’s row or column to slide all the tiles between, or hold the button and trace the gap’s way. Options, in the menu, lets the mouse do that by hovering."
    />,
    'Every tile that slides is a move. There is no hint or undo, and a new deal gives up a round that you have begun.',
    'The averages of your last 5 and 12 rounds at a size drop the best and the worst. A round that you gave up or left is the worst, and two make the average DNF: did not finish.',
    `A win earns a star. The longest times for two and for three are ${grades.join(', ')}.`,
  ],
};
