/** A phrase letter by letter, for a screen reader. */
export function spelledOut(phrase: Iterable<string>, blanks: readonly number[]): string {
  const spoken = [...phrase].map((letter, place) => (blanks.includes(place) ? 'blank' : letter));
  return spoken.map((letter) => letter.trim() || 'space').join(', ');
}

/** Many letters of other scripts look just like ours, and would seem to be marked wrong for nothing. */
export function scriptWarning(typed: string): string | undefined {
  if (/[^\P{L}\p{Script=Latin}]/u.test(typed))
    return 'The phrases are English: switch your keyboard.';
}
