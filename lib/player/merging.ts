// The pieces that each kind of fact builds its merge from.

/** Any order will do between two values, as long as every device agrees on it. */
export function compareAsText(one: unknown, other: unknown): number {
  const [first, second] = [JSON.stringify(one) ?? '', JSON.stringify(other) ?? ''];
  return first === second ? 0 : first > second ? 1 : -1;
}

/** Whether two facts say the same, whatever the order of their fields. */
export function isSame<T extends object>(one: T, other: T | undefined): boolean {
  if (one === other || !other) return one === other;
  return (Object.keys({ ...one, ...other }) as (keyof T)[]).every(
    (field) => one[field] === other[field] || compareAsText(one[field], other[field]) === 0,
  );
}

/** Joins two copies field by field. A field that only one of them has is kept. */
export function joinFields<T extends object>(one: T, other: T): T {
  const joined = { ...one };
  for (const field of Object.keys(other) as (keyof T)[])
    if (compareAsText(other[field], one[field]) > 0) joined[field] = other[field];
  return joined;
}

export function largerOf(one?: number, other?: number): number | undefined {
  return one === undefined || (other !== undefined && other > one) ? other : one;
}
