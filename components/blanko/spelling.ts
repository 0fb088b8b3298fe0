/** A phrase letter by letter, for a listener. */
export function spelledOut(phrase: string, blanks: readonly number[]): string {
  const spoken = [...phrase].map((letter, place) => (blanks.includes(place) ? 'blank' : letter));
  return spoken.map((letter) => letter.trim() || 'space').join(', ');
}
