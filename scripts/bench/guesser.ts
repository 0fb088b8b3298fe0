import { type Guess, marksFor } from '@/lib/games/blanko/marks';

/** What a player sees of a phrase. */
export interface Sight {
  /** With `_` for each blank. */
  pattern: string;
  guesses: readonly Guess[];
  clue?: string;
}

/** Gives a letter for each blank, or none if it knows no words that fit. */
export type Guesser = (sight: Sight) => string[];

/** The letters that one word would put in its blanks, and how likely that word is. */
interface Filling {
  letters: string[];
  chance: number;
}

/** A clue's word that is in more of the dictionary's entries than this says nothing. */
const COMMON_SHARE = 0.01;

const wordsIn = (text: string): string[] => [...new Set(text.toLowerCase().match(/[a-z]+/g))];

/** Each word's share of all the words in these entries. */
function sharesIn(entries: readonly string[][]): Map<string, number> {
  const words = entries.flat();
  const shares = new Map<string, number>();
  for (const word of words) shares.set(word, (shares.get(word) ?? 0) + 1 / words.length);
  return shares;
}

/** The words that a dictionary uses, commonest first. */
export function commonestWords(dictionary: string): string[] {
  const shares = sharesIn(dictionary.split('\n').map(wordsIn));
  return [...shares.keys()].sort((a, b) => shares.get(b)! - shares.get(a)!);
}

/** The likeliest letters that would have earned every mark so far. Each word's fillings are best first. */
function likeliest(words: readonly Filling[][], guesses: readonly Guess[]): string[] {
  let best: Filling = { letters: [], chance: 0 };
  function extend(word: number, { letters, chance }: Filling): void {
    if (word === words.length) {
      if (guesses.every((guess) => `${marksFor(letters, guess.letters)}` === `${guess.marks}`))
        best = { letters, chance };
      return;
    }
    const atBest = words.slice(word + 1).reduce((all, [first]) => all * first.chance, chance);
    for (const next of words[word]) {
      if (atBest * next.chance <= best.chance) return;
      const longer = [...letters, ...next.letters];
      const fits = guesses.every((guess) =>
        longer.every(
          (letter, at) => (letter === guess.letters[at]) === (guess.marks[at] === 'right'),
        ),
      );
      if (fits) extend(word + 1, { letters: longer, chance: chance * next.chance });
    }
  }
  extend(0, { letters: [], chance: 1 });
  return best.letters;
}

/**
 * A player who knows single words, and no phrase. It prefers words that a dictionary uses often, and
 * with a clue those that it uses in the same entries as the clue's words.
 * @param dictionary One entry to a line.
 */
export function createGuesser(wordList: string, dictionary: string): Guesser {
  const words = wordList.split(/\s+/).filter((word) => /^[A-Za-z][a-z]*$/.test(word));
  const list = wordsIn(words.join(' ')).join('\n');
  const entries = dictionary.split('\n').map(wordsIn);
  const usual = sharesIn(entries);
  const rarest = 0.1 / entries.flat().length;
  const entriesWith = new Map([...usual.keys()].map((word): [string, string[][]] => [word, []]));
  for (const entry of entries) for (const word of entry) entriesWith.get(word)!.push(entry);

  return ({ pattern, guesses, clue = '' }) => {
    const hints = wordsIn(clue)
      .map((word) => entriesWith.get(word) ?? [])
      .filter(({ length }) => length > 0 && length < COMMON_SHARE * entries.length)
      .map(sharesIn);
    const chanceOf = (word: string): number =>
      hints.reduce((sum, hint) => sum + (hint.get(word) ?? 0), usual.get(word) ?? rarest);
    const fillings = pattern.split(' ').map((shown) =>
      (list.match(new RegExp(`^${shown.replaceAll('_', '.')}$`, 'gm')) ?? [])
        .map((word) => ({
          letters: [...word].filter((_, place) => shown[place] === '_'),
          chance: chanceOf(word),
        }))
        .sort((a, b) => b.chance - a.chance),
    );
    return fillings.some(({ length }) => length === 0) ? [] : likeliest(fillings, guesses);
  };
}
