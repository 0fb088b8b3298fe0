import { range } from '@/lib/engine/grid';
import { type Well, WIDTH } from './well';

/** What a review measures of the locked blocks. */
export interface Stack {
  height: number;
  /** Empty cells with a block somewhere above them. */
  holes: number;
  /** The sum of the steps between neighbouring columns. */
  bumps: number;
}

export function stackOf(well: Well): Stack {
  const heights = range(WIDTH).map((x) => {
    const top = well.findIndex((row) => row[x]);
    return top < 0 ? 0 : well.length - top;
  });
  const sum = (figures: number[]): number => figures.reduce((total, figure) => total + figure);
  return {
    height: Math.max(...heights),
    holes: sum(heights) - well.flat().filter(Boolean).length,
    bumps: sum(heights.slice(1).map((height, x) => Math.abs(height - heights[x]))),
  };
}
