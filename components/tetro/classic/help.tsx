import type { LevelHelp } from '@/components/table/levelView';
import { ByDevice } from '@/components/ui/ByDevice';
import { GRADES } from '@/lib/games/tetro/classic';

export const help: LevelHelp = {
  basics: [
    'Steer each piece as it falls.',
    'A full row turns green, and five of them win.',
    'Stay under the red line.',
  ],
  rules: [
    <ByDevice
      key="how"
      touch="Tap the board to start. Use the buttons, or drag to steer and flick down to drop."
      keys="Click the board to start, and steer with the keys below."
    />,
    'A piece falls one cell every second, and locks when it can fall no further.',
    'A full row turns green and stays. Five green rows win.',
    'A piece that locks above the red line loses the round.',
    `A win earns a star, two within ${GRADES[0] / 1000} seconds, and three within ${GRADES[1] / 1000}.`,
  ],
};
