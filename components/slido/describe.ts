import { columnOf, directionTo, range, rowOf, sizeOf } from '@/lib/engine/grid';
import { BLANK, slide, type Tiles } from '@/lib/games/slido/tiles';

/** The whole position, for a listener. */
export function describeRows(tiles: Tiles): string {
  const size = sizeOf(tiles);
  const names = tiles.map((tile) => (tile === BLANK ? 'gap' : tile));
  return range(size)
    .map((row) => `Row ${row + 1}: ${names.slice(row * size, (row + 1) * size).join(', ')}.`)
    .join(' ');
}

/** Which tile went where, and where the gap is now. Null unless one slide led here. */
export function describeSlide(tiles: Tiles, from?: Tiles): string | null {
  const [size, blank] = [sizeOf(tiles), tiles.indexOf(BLANK)];
  const direction = from && directionTo(blank, from.indexOf(BLANK), size);
  // A restart, too, can leave the gap one cell from where it was.
  if (!direction || String(slide(from, direction)) !== String(tiles)) return null;
  return `${from[blank]} slid ${direction}. Gap at row ${rowOf(blank, size) + 1}, column ${columnOf(blank, size) + 1}.`;
}
