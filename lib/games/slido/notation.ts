// Speed solvers' notation, such as `R2D3`. A letter is the way that a tile moves, and a number repeats it.
import { type Direction, DIRECTIONS } from '@/lib/engine/grid';
import type { Parsed } from '@/lib/engine/parsed';
import { type Goal, slide, solvedTiles, type Tiles, towardLast } from './tiles';

const NOTATION = /^([UDLR]([1-9]\d?)?)+$/;

const letterOf = (direction: Direction): string => direction[0].toUpperCase();
const lettersIn = (text: string): string =>
  text
    .normalize('NFKC')
    .replace(/^\s*\p{L}+:/u, '')
    .toUpperCase()
    .replace(/[\s\p{Cf},."“”]/gu, '');

export const isNotation = (text: string): boolean => NOTATION.test(lettersIn(text));

export function writeNotation(moves: readonly Direction[]): string {
  return moves
    .map(letterOf)
    .join('')
    .replace(/(.)\1+/g, (run, letter: string) => letter + run.length);
}

/** The position that these moves make of a solved board. */
export function positionAfter(notation: string, size: number, goal?: Goal): Parsed<Tiles> {
  let tiles: Tiles | null = towardLast(solvedTiles(size), goal);
  const runs = [...lettersIn(notation).matchAll(/(\D)(\d*)/g)];
  for (const [place, [run, letter, count]] of runs.entries()) {
    const direction = DIRECTIONS.find((one) => letterOf(one) === letter)!;
    for (let left = Number(count || 1); tiles && left > 0; left--) tiles = slide(tiles, direction);
    if (!tiles)
      return {
        problem: `From a solved ${size}×${size}, move ${place + 1} (${run}) cannot be made.`,
      };
  }
  return { value: tiles };
}
