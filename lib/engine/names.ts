export const LONGEST_NAME = 20;
/** Room for the longest emoji. Only heaps of accents come to more. */
export const UNITS_IN_A_CHARACTER = 15;

/** The characters of a text as a reader counts them, so that a family emoji is one. */
export function charactersOf(text: string): string[] {
  return Array.from(new Intl.Segmenter().segment(text), ({ segment }) => segment);
}

/**
 * A player's text on one line, without spare spaces, and without the invisible marks that could
 * turn the text around it. It is empty if nothing of it can be seen.
 */
export function tidyText(text: string): string {
  const line = text
    .replace(/[\p{Bidi_Control}\u200b\u00ad]|(?!\s)\p{Cc}/gu, '')
    .replace(/[\s\u0085]+/g, ' ')
    .trim();
  return /[^\p{Default_Ignorable_Code_Point}\s\u2800]/u.test(line) ? line.normalize() : '';
}

/** A tidy text of at most so many characters. */
export function cutText(text: string, longest: number): string {
  const start = tidyText(text).slice(0, longest * UNITS_IN_A_CHARACTER);
  return charactersOf(start).slice(0, longest).join('');
}

export const tidyName = (text: string): string => cutText(text, LONGEST_NAME);
