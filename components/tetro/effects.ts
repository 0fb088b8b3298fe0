import { type Effects, effectsOf } from '@/components/effects/effects';
import type { TetroEvent } from '@/lib/games/tetro/events';
import { type Well, WIDTH } from '@/lib/games/tetro/well';
import { FOUR_ROWS, nameFeat } from './feats';

/** @param heightOf How many of a well's rows are on the board. */
export function effectsFor(heightOf: (well: Well) => number): Effects {
  return effectsOf<{ well: Well }, TetroEvent>((event, tools, { well }) => {
    switch (event.kind) {
      case 'shifted':
        return tools.sound({ pitch: 14, ms: 25, wave: 'square', volume: 0.025 });
      case 'turned':
        return tools.sound({ pitch: 17, to: 24, ms: 50, wave: 'square', volume: 0.03 });
      case 'held':
        return tools.sound({ pitch: 22, to: 10, ms: 110, wave: 'sine' });
      case 'dropped':
        return tools.draw((brush) => brush.thud(Math.min(4, 1 + event.cells / 4)));
      case 'locked':
        tools.buzz(10);
        return tools.sound({ pitch: -5, to: -20, ms: 110, wave: 'sine', volume: 0.3 });
      case 'filled': {
        const { rows } = event;
        tools.tune([2, 4, 5, 7, 9].slice(0, rows.length + 1), 55);
        tools.buzz(...rows.flatMap(() => [20, 25]));
        const firsts = rows
          .map((row) => (row - well.length + heightOf(well)) * WIDTH)
          .filter((cell) => cell >= 0);
        return tools.draw((brush) => {
          for (const first of firsts) brush.beam(brush.spot(first, first + WIDTH - 1));
          if (rows.length === 4) brush.announce(FOUR_ROWS);
        });
      }
      case 'scored': {
        const lines = nameFeat(event);
        if (event.spin !== 'none' || event.emptied) tools.tune([7, 9, 12], 70);
        if (lines.length > 0) tools.draw((brush) => brush.announce(lines.join('\n')));
      }
    }
  });
}
