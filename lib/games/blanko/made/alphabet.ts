// The letters that a made set of phrases is typed in.
import { charactersOf } from '@/lib/engine/names';
import type { Parsed } from '@/lib/engine/parsed';

export interface Alphabet {
  /** In the order of their code units, which is the same in every browser. */
  letters: readonly string[];
  /** Turkish pairs I with ı, and İ with i. */
  locale: 'tr' | 'en';
}

const BASIC_LATIN = [...'abcdefghijklmnopqrstuvwxyz'];

export const isLatin = (letter: string): boolean => /^\p{Script=Latin}/u.test(letter);

/** A text as it is compared: without case, full-width forms or invisible marks, and with its accents. */
export function folded(text: string, locale: Alphabet['locale']): string {
  return (
    text
      .replace(/\p{Default_Ignorable_Code_Point}/gu, '')
      .normalize('NFKC')
      .toLocaleLowerCase(locale)
      // Greek writes one letter in two ways, and which of them a capital becomes depends on its place.
      .replaceAll('ς', 'σ')
  );
}

/** A Latin set has all of a to z, so that its keyboard gives nothing away. */
export function alphabetOf(written: readonly string[]): Alphabet {
  const locale = /[ıİğĞşŞ]/.test(written.join('')) ? 'tr' : 'en';
  const own = written.map((letter) => folded(letter, locale));
  return {
    locale,
    letters: [...new Set(own.every(isLatin) ? [...own, ...BASIC_LATIN] : own)].sort(),
  };
}

/**
 * The letters of a typed text, without its spaces, digits and punctuation. They are found by the
 * alphabet, as browsers do not all part a script such as Devanagari in the same places.
 */
export function lettersIn(text: string, { letters, locale }: Alphabet): Parsed<string[]> {
  const longestFirst = letters.toSorted((a, b) => b.length - a.length);
  const found: string[] = [];
  let rest = folded(text, locale);
  while ((rest = rest.replace(/^\P{L}+/u, ''))) {
    const letter = longestFirst.find(
      (one) => rest.startsWith(one) && !/^\p{M}/u.test(rest.slice(one.length)),
    );
    if (!letter) return { problem: `“${charactersOf(rest)[0]}” is in none of these phrases.` };
    found.push(letter);
    rest = rest.slice(letter.length);
  }
  return { value: found };
}
