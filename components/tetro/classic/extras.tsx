import type { Extras } from '@/components/table/level';
import { ByDevice } from '@/components/ui/ByDevice';
import { scoreOf, stateOf, statusOf } from '@/lib/engine/round';
import {
  type ClassicAction,
  type ClassicState,
  countFullRows,
  GRADES,
  ROWS_TO_WIN,
} from '@/lib/games/tetro/classic';
import { timeText } from '@/lib/games/words';

export const extras: Extras<ClassicState, ClassicAction> = {
  help: [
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
  summary: (round) =>
    statusOf(round) === 'won'
      ? `Five rows in ${timeText(scoreOf(round))}`
      : `Over the line, with ${countFullRows(stateOf(round))} of ${ROWS_TO_WIN} rows`,
  course: { progress: (state) => Math.min(1, countFullRows(state) / ROWS_TO_WIN) },
};
