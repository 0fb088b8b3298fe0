/** The value that this share of the values do not exceed. */
export function quantile(values: readonly number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.max(0, Math.ceil(share * values.length) - 1)];
}

export function median(values: readonly number[]): number {
  return quantile(values, 0.5);
}

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

export function mean(values: readonly number[]): number {
  return sum(values) / values.length;
}

export function rounded(value: number, digits = 0): number {
  return Number(value.toFixed(digits));
}

export function timed<T>(work: () => T): { value: T; ms: number } {
  const start = performance.now();
  const value = work();
  return { value, ms: performance.now() - start };
}

/** Measures each in turn, several times over, so that a slow spell of the machine falls on all alike. */
export async function inTurn<Item, Figure>(
  items: Item[],
  runs: number,
  measure: (item: Item) => Promise<Figure>,
): Promise<Figure[][]> {
  const figures = items.map((): Figure[] => []);
  for (let run = 0; run < runs; run++) {
    for (const [index, item] of items.entries()) figures[index].push(await measure(item));
  }
  return figures;
}
