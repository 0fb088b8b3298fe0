import type { LevelHelp } from '@/components/table/levelView';
import { ByDevice } from '@/components/ui/ByDevice';
import { limitText } from '@/lib/engine/scores';
import { GRADES } from '@/lib/games/tetro/marathon';
import { SPRINT_GRADES, SPRINT_ROWS, SURVIVAL_GRADES } from '@/lib/games/tetro/modern';
import { formatNumber } from '@/lib/engine/format';

const HOW = [
  <ByDevice
    key="how"
    touch="Tap the board to start. Use the buttons, or play on the board: drag to steer, drag down slowly to lower the piece, flick down to drop, flick up to hold and tap to turn."
    keys="Click the board to start, and steer with the keys below. Handling, in the menu, changes them and their repeat."
  />,
  'A full row clears. A piece locks half a second after it lands; moving it renews that time, up to 15 times.',
  'Hold puts a piece aside for later, once for each piece.',
];
const TO_LOSE = 'The round ends if a piece has no room to appear, or locks wholly above the line.';

export const marathonHelp: LevelHelp = {
  basics: [
    'Steer and turn each piece as it falls.',
    'A full row clears.',
    'Clear 40 rows, while it gets faster.',
  ],
  rules: [
    'Clear 40 rows to win. No room for a new piece loses.',
    ...HOW,
    'Clearing several rows at once scores more. The speed rises every five rows.',
    `A win earns a star, two with ${formatNumber(GRADES[0])} points, and three with ${formatNumber(GRADES[1])}.`,
  ],
};

export const sprintHelp: LevelHelp = {
  basics: [
    'Steer, turn and drop each piece.',
    'A full row clears.',
    'Clear 40 rows as fast as you can.',
  ],
  rules: [
    `Clear ${SPRINT_ROWS} rows as fast as you can. ${TO_LOSE}`,
    ...HOW,
    'Pausing stops the clock and hides the board.',
    `A win earns a star, two within ${limitText(SPRINT_GRADES[0])}, and three within ${limitText(SPRINT_GRADES[1])}.`,
  ],
};

export const survivalHelp: LevelHelp = {
  basics: [
    'Steer, turn and drop each piece.',
    'Clear four rows at once for the most points.',
    'It gets faster until the well is full.',
  ],
  rules: [
    `Score all that you can: it counts no win. The speed rises every ten rows, up to 20, and multiplies your points. ${TO_LOSE}`,
    ...HOW,
    'One to four rows score 100, 300, 500 and 800. Turning a T into a slot with three corners filled is a T-spin, which scores 800, 1,200 or 1,600 for one to three rows.',
    'Four rows or a T-spin clear straight after another scores half as much again. A run of clears, and an empty board, score extra.',
    `Ten rows earn a star, ${formatNumber(SURVIVAL_GRADES[0])} points two, and ${formatNumber(SURVIVAL_GRADES[1])} three.`,
  ],
};
