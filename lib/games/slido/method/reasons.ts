import { sizeOf } from '@/lib/engine/grid';
import { cellToSlide, type Tiles } from '../tiles';
import { nextStep, type Step } from './method';

/** What a board points out: the slide to make, and the tile that is on its way to a cell. */
export interface SlideMark {
  move: Step['moves'][number];
  aim?: { tile: number; cell: number };
}

export const markOf = ({ moves, tile, cell }: Step): SlideMark => ({
  move: moves[0],
  aim: { tile, cell },
});

/** What a step is doing and why. With no numbers on the tiles, it names none. */
export function reasonFor(tiles: Tiles, step: Step, hasNumbers: boolean): string {
  const { kind, inColumn, moves } = step;
  const [tile, partner] = hasNumbers
    ? [step.tile, step.partner]
    : ['the ringed tile', 'its partner'];
  const [beside, line] = inColumn ? ['beside', 'column'] : ['under', 'row'];
  const size = sizeOf(tiles);
  const corner = inColumn
    ? 'at the foot of its column'
    : step.cell < size
      ? 'in the corner'
      : 'at the end of its row';
  const isSlidNow = tiles[cellToSlide(tiles, moves[0])!] === step.tile;
  const isHome = tiles[step.tile - 1] === step.tile;
  const sentence = {
    walk: isSlidNow
      ? `Slide ${tile} one step nearer to its place.`
      : `Bring the gap round in front of ${tile}, to walk it to its place.`,
    park: isHome
      ? `${partner} cannot get in past ${tile}. Park ${tile} ${corner}, so that ${partner} can come ${beside} it.`
      : `Park ${tile} ${corner}, so that ${partner} can come ${beside} it.`,
    untrap:
      tiles[step.cell] === step.tile
        ? `${partner} is trapped next to ${tile}. Take ${partner} well away, then park ${tile} again.`
        : `Parking ${tile} now would trap ${partner}. Take ${partner} well away first.`,
    join: `Bring ${tile} ${beside} ${partner}, and leave ${partner} where it is.`,
    close:
      isSlidNow || isHome
        ? `Turn ${tile} and ${partner} in together, to finish the ${line}.`
        : `Take the gap round to the place of ${tile}. Then ${tile} and ${partner} turn in together.`,
    finish: `Only one square is left. Go round it until ${tile} and the rest are home.`,
  }[kind];
  return sentence[0].toUpperCase() + sentence.slice(1);
}

/** @param tiles A position that can be solved, and is not yet. */
export function hintFor(tiles: Tiles, hasNumbers: boolean): { mark: SlideMark; words: string } {
  const step = nextStep(tiles)!;
  return { mark: markOf(step), words: reasonFor(tiles, step, hasNumbers) };
}
