import { columnOf, range, rowOf, sizeOf } from '@/lib/engine/grid';
import type { SlidoEvent } from '@/lib/games/slido/classic';
import { BLANK, type Tiles } from '@/lib/games/slido/tiles';

/** The whole position, for a screen reader. */
export function describeRows(tiles: Tiles): string {
  const size = sizeOf(tiles);
  const names = tiles.map((tile) => (tile === BLANK ? 'gap' : tile));
  return range(size)
    .map((row) => `Row ${row + 1}: ${names.slice(row * size, (row + 1) * size).join(', ')}.`)
    .join(' ');
}

/** Which tile went where, and where the gap is now. */
export function describeSlide(tiles: Tiles, event?: SlidoEvent): string | undefined {
  if (event?.kind !== 'slid') return;
  const [size, blank] = [sizeOf(tiles), tiles.indexOf(BLANK)];
  return `${event.tile} slid ${event.direction}. Gap at row ${rowOf(blank, size) + 1}, column ${columnOf(blank, size) + 1}.`;
}
