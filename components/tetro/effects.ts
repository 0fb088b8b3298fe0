import { type Show, showOf } from '@/components/effects/kit';
import { buzz, sound, tune } from '@/components/effects/sound';
import type { TetroEvent } from '@/lib/games/tetro/events';
import { type Well, WIDTH } from '@/lib/games/tetro/well';
import { FOUR_ROWS, nameFeat } from './feats';

/** @param height How many of the well's rows are on the board. */
export function showFor(height: number): Show {
  return showOf<{ well: Well }, TetroEvent>((event, kit, { well }) => {
    switch (event.kind) {
      case 'shifted':
        return sound({ pitch: 14, ms: 25, wave: 'square', volume: 0.025 });
      case 'turned':
        return sound({ pitch: 17, to: 24, ms: 50, wave: 'square', volume: 0.03 });
      case 'held':
        return sound({ pitch: 22, to: 10, ms: 110, wave: 'sine' });
      case 'dropped':
        return kit.draw((brush) => brush.thud(Math.min(4, 1 + event.cells / 4)));
      case 'locked':
        buzz(10);
        return sound({ pitch: -5, to: -20, ms: 110, wave: 'sine', volume: 0.3 });
      case 'filled': {
        const { rows } = event;
        tune([2, 4, 5, 7, 9].slice(0, rows.length + 1), 55);
        buzz(...rows.flatMap(() => [20, 25]));
        const firsts = rows
          .map((row) => (row - well.length + height) * WIDTH)
          .filter((cell) => cell >= 0);
        return kit.draw((brush) => {
          for (const first of firsts) brush.beam(brush.spot(first, first + WIDTH - 1));
          if (rows.length === 4) brush.announce(FOUR_ROWS);
        });
      }
      case 'scored': {
        const lines = nameFeat(event);
        if (event.spin !== 'none' || event.emptied) tune([7, 9, 12], 70);
        if (lines.length > 0) kit.draw((brush) => brush.announce(lines.join('\n')));
      }
    }
  });
}
