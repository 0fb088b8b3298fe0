import type { ReactNode } from 'react';
import { type Round, stepsOf } from '@/lib/engine/round';
import type { BlankoState } from '@/lib/games/blanko/rules';
import styles from './Transcript.module.css';

export interface Entry {
  phrase: string;
  /** Such as its clue, and what it scored. */
  about: string;
  guesses: readonly string[];
}

/** A phrase with these letters in its blanks. */
export function filledIn(
  phrase: Iterable<string>,
  blanks: readonly number[],
  letters: readonly string[],
): string {
  return [...phrase].map((letter, place) => letters[blanks.indexOf(place)] ?? letter).join('');
}

/** A round's phrases, each with the guesses that were made at it. */
export function Transcript({ entries }: { entries: readonly Entry[] }): ReactNode {
  return (
    <ol className={styles.account} aria-label="Phrases and guesses">
      {entries.map(({ phrase, about, guesses }, place) => (
        <li key={place}>
          <b translate="no" dir="auto">
            {phrase}
          </b>
          <small>{about}</small>
          {guesses.map((guess, before) =>
            guess === phrase ? (
              <small key={before}>{before === 0 ? 'Right first time' : 'Then right'}</small>
            ) : (
              <s key={before} translate="no" dir="auto">
                {guess}
              </s>
            ),
          )}
        </li>
      ))}
    </ol>
  );
}

/** The transcript of a round with one phrase, in which each full set of blanks was a guess. */
export function PhraseTranscript({ round }: { round: Round<BlankoState> }): ReactNode {
  const { phrase, clue, blanks } = round.start;
  const guesses = stepsOf(round)
    .filter(({ state }) => state.letters.every(Boolean))
    .map(({ state }) => filledIn(phrase, blanks, state.letters));
  return <Transcript entries={[{ phrase, about: clue, guesses }]} />;
}
