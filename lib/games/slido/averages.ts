/** The time of a round that was given up, which is worse than any other. */
export const GIVEN_UP = Infinity;

/**
 * The mean of the last `count` times without the best and the worst, or undefined if there are too
 * few. One round given up is dropped as the worst; with two, the average is `GIVEN_UP` too.
 * Each time counts as the clock showed it, in hundredths, and the mean is rounded to the nearest.
 */
export function averageOfLast(times: readonly number[], count: number): number | undefined {
  if (times.length < count) return;
  const middle = times
    .slice(-count)
    .sort((a, b) => a - b)
    .slice(1, -1)
    .map((time) => Math.floor(time / 10));
  return 10 * Math.round(middle.reduce((sum, hundredths) => sum + hundredths) / middle.length);
}
