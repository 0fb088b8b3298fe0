import { SlidersHorizontal } from 'lucide';
import type { Extras } from '@/components/table/level';
import { MenuPage } from '@/components/table/menu/MenuPage';
import { ByDevice } from '@/components/ui/ByDevice';
import { stateOf, statusOf, timeOf } from '@/lib/engine/round';
import { GRADES, type MarathonState, ROWS_TO_WIN } from '@/lib/games/tetro/marathon';
import {
  type ModernState,
  SPRINT_GRADES,
  SPRINT_ROWS,
  SURVIVAL_GRADES,
  survivalSpeed,
} from '@/lib/games/tetro/modern';
import { clockText, counted, duration, grouped } from '@/lib/games/words';
import { Handling } from './Handling';
import { piecesASecond } from './pace';

const SHARED = {
  MenuItems: () => (
    <MenuPage name="Handling" icon={SlidersHorizontal}>
      <Handling />
    </MenuPage>
  ),
};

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

export const marathon: Extras<MarathonState> = {
  ...SHARED,
  help: [
    'Clear 40 rows to win. No room for a new piece loses.',
    ...HOW,
    'Clearing several rows at once scores more. The speed rises every five rows.',
    `A win earns a star, two with ${grouped(GRADES[0])} points, and three with ${grouped(GRADES[1])}.`,
  ],
  course: {
    progress: ({ rows }) => Math.min(1, rows / ROWS_TO_WIN),
    moves: ({ appeared }) => appeared,
  },
  summary: (round) =>
    `${counted(stateOf(round).rows, 'row')} for ${counted(stateOf(round).score, 'point')}`,
};

export const sprint: Extras<ModernState> = {
  ...SHARED,
  help: [
    `Clear ${SPRINT_ROWS} rows as fast as you can. ${TO_LOSE}`,
    ...HOW,
    'Pausing stops the clock and hides the board.',
    `A win earns a star, two within ${duration(SPRINT_GRADES[0])}, and three within ${duration(SPRINT_GRADES[1])}.`,
  ],
  course: { progress: ({ rows }) => Math.min(1, rows / SPRINT_ROWS) },
  summary(round) {
    const [state, ms] = [stateOf(round), timeOf(round)];
    const rows = statusOf(round) === 'won' ? '' : `${state.rows} of ${SPRINT_ROWS} rows in `;
    return `${rows}${clockText(ms)}, ${piecesASecond(state, ms)} pieces a second`;
  },
};

export const survival: Extras<ModernState> = {
  ...SHARED,
  help: [
    `Score all that you can: it counts no win. The speed rises every ten rows, up to 20, and multiplies your points. ${TO_LOSE}`,
    ...HOW,
    'One to four rows score 100, 300, 500 and 800. Turning a T into a slot with three corners filled is a T-spin, which scores 800, 1,200 or 1,600 for one to three rows.',
    'Four rows or a T-spin clear straight after another scores half as much again. A run of clears, and an empty board, score extra.',
    `Ten rows earn a star, ${grouped(SURVIVAL_GRADES[0])} points two, and ${grouped(SURVIVAL_GRADES[1])} three.`,
  ],
  course: { progress: ({ score }) => score, moves: ({ placed }) => placed },
  summary(round) {
    const state = stateOf(round);
    return `${counted(state.score, 'point')}, ${counted(state.rows, 'row')}, speed ${survivalSpeed(state)}`;
  },
};
