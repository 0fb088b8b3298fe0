import { MousePointer2 } from 'lucide';
import type { Extras } from '@/components/table/level';
import { MenuPage } from '@/components/table/menu/MenuPage';
import { ByDevice } from '@/components/ui/ByDevice';
import { Toggle } from '@/components/ui/Toggle';
import { stateOf, statusOf, timeOf } from '@/lib/engine/round';
import { HOVER } from '@/lib/games/slido/manifest';
import { SPEED_GRADES, type SpeedAction, type SpeedState } from '@/lib/games/slido/speed';
import { countInPlace } from '@/lib/games/slido/tiles';
import { clockText, counted } from '@/lib/games/words';

const limit = (ms: number): string => clockText(ms).replace('.00', '');
const grades = Object.entries(SPEED_GRADES).map(
  ([size, [two, three]]) => `${limit(two)} and ${limit(three)} at ${size}×${size}`,
);

export const extras: Extras<SpeedState, SpeedAction> = {
  help: [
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
  summary(round) {
    const [time, moves] = [clockText(timeOf(round)), counted(stateOf(round).moves, 'move')];
    return statusOf(round) === 'won' ? `${time}, in ${moves}` : `Given up after ${moves}`;
  },
  course: { progress: ({ tiles }) => countInPlace(tiles) / (tiles.length - 1) },
  MenuItems: () =>
    matchMedia('(any-hover: none)').matches ? null : (
      <MenuPage name="Options" icon={MousePointer2}>
        <Toggle preference={HOVER} label="Slide by hovering with the mouse" />
      </MenuPage>
    ),
};
