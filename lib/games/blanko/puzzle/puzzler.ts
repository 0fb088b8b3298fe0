import type { Puzzler } from '@/lib/engine/puzzler';
import { answerOf, type GuessingAction, type GuessingState, wordsOf } from '../guessing';
import list from './phrases.json';
import { type BlankoPuzzle, blankoPuzzles, guessesLeft } from './rules';

/** Each theme lists its phrases and their clues in three tiers, from the plainest to the most playful. */
const PHRASES = Object.entries<object[]>(list).flatMap(([theme, tiers]) =>
  tiers.flatMap((clues, tier) =>
    Object.entries(clues).map(([phrase, clue]: [string, string]) => ({
      phrase,
      clue,
      theme,
      tier,
    })),
  ),
);

function reasonFor(phrase: string, place: number): string {
  const words = wordsOf(phrase);
  const word = words.findIndex((places) => places.includes(place));
  const start = phrase.slice(words[word][0], place + 1);
  return `Word ${word + 1} ${place === words[word].at(-1) ? 'is' : 'starts with'} “${start}”.`;
}

export const puzzler: Puzzler<BlankoPuzzle, GuessingState, GuessingAction, undefined> = {
  rules: blankoPuzzles,
  subjectOf: ({ phrase }) => phrase,

  draft(random, { theme }) {
    const { phrase, clue } = random.oneOf(
      PHRASES.filter((entry) => !theme || entry.theme === theme),
    );
    const places = wordsOf(phrase).flat();
    const hidden = random
      .shuffled(places)
      .slice(0, Math.ceil(places.length / 3) + random.below(places.length));
    return { phrase, clue, blanks: hidden.sort((a, b) => a - b) };
  },

  assess({ phrase, blanks }) {
    const entry = PHRASES.find((listed) => listed.phrase === phrase);
    if (!entry) return;
    const words = wordsOf(phrase);
    const hiddenShare = (places: number[]): number =>
      places.filter((place) => blanks.includes(place)).length / places.length;
    const shares = words.filter((word) => word.length > 3).map(hiddenShare);
    return {
      rating:
        1000 * hiddenShare(words.flat()) +
        55 * blanks.length +
        300 * hiddenShare(words.map(([first]) => first)) +
        400 * entry.tier -
        300,
      theme: entry.theme,
      // A long word that is given whole would leave the clue nothing to do.
      hasIdea: shares.every((share) => share > 0),
    };
  },

  solve(state) {
    if (guessesLeft(state) === 0) return 'impossible';
    const [question] = state.questions;
    const letters = answerOf(question).flatMap((letter, blank) =>
      state.letters[blank] === letter
        ? []
        : {
            actions: [{ blank, letter }],
            reason: reasonFor(question.phrase, question.blanks[blank]),
            mark: undefined,
          },
    );
    return [
      ...letters,
      { actions: ['guess'], reason: 'Every letter is right. Press Guess.', mark: undefined },
    ];
  },
};
