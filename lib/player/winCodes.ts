// A set of wins as one string of sorted codes, eight characters each. It stays small enough for
// localStorage, and can be counted and searched without being parsed.

export const CODE_LENGTH = 8;

function hashOf(text: string, multiplier: number): number {
  let hash = 0x811c9dc5;
  for (const character of text) {
    hash = Math.imul(hash ^ character.charCodeAt(0), multiplier);
    hash ^= hash >>> 15;
  }
  return hash;
}

/** 48 bits of a win's name. Among 100,000 wins, the chance that any two share a code is 1 in 50,000. */
function codeOf(name: string): string {
  const hashes = [hashOf(name, 0x5bd1e995), hashOf(name, 0x85ebca6b)];
  const bytes = hashes.flatMap((hash) => [hash >>> 24, (hash >>> 16) & 255, (hash >>> 8) & 255]);
  return btoa(String.fromCharCode(...bytes));
}

export function codesOf(names: readonly string[]): string {
  return [...new Set(names.map(codeOf))].sort().join('');
}

export const sizeOf = (codes: string): number => codes.length / CODE_LENGTH;

const codeAt = (codes: string, place: number): string =>
  codes.slice(place * CODE_LENGTH, (place + 1) * CODE_LENGTH);

const listed = (codes: string): string[] =>
  Array.from({ length: sizeOf(codes) }, (_, place) => codeAt(codes, place));

/** How many of the set's codes come before this one. */
function placeOf(code: string, codes: string): number {
  let [low, high] = [0, sizeOf(codes)];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (codeAt(codes, middle) < code) low = middle + 1;
    else high = middle;
  }
  return low;
}

export function isSorted(codes: string): boolean {
  return listed(codes).every((code, place) => place === 0 || codeAt(codes, place - 1) < code);
}

export function without(codes: string, unwanted: string): string {
  if (!unwanted) return codes;
  return listed(codes)
    .filter((code) => codeAt(unwanted, placeOf(code, unwanted)) !== code)
    .join('');
}

/** It looks up only the smaller set's codes, so adding one win is quick however many there are. */
export function union(one: string, other: string): string {
  if (one.length < other.length) return union(other, one);
  if (one === other) return one;
  const parts: string[] = [];
  let copied = 0;
  for (const code of listed(without(other, one))) {
    const end = placeOf(code, one) * CODE_LENGTH;
    parts.push(one.slice(copied, end), code);
    copied = end;
  }
  return parts.join('') + one.slice(copied);
}
