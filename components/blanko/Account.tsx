import type { ReactNode } from 'react';
import styles from './Account.module.css';

export interface Entry {
  phrase: string;
  /** Such as its clue, and what it scored. */
  about: string;
  guesses: readonly string[];
}

/** A phrase with these letters in its blanks. */
export function filledIn(
  phrase: string,
  blanks: readonly number[],
  letters: readonly string[],
): string {
  return [...phrase].map((letter, place) => letters[blanks.indexOf(place)] ?? letter).join('');
}

/** A round's phrases, each with the guesses that were made at it. */
export function Account({ entries }: { entries: readonly Entry[] }): ReactNode {
  return (
    <ol className={styles.account} aria-label="Phrases and guesses">
      {entries.map(({ phrase, about, guesses }) => (
        <li key={phrase}>
          <b translate="no">{phrase}</b>
          <small>{about}</small>
          {guesses.map((guess, place) =>
            guess === phrase ? (
              <small key={place}>{place === 0 ? 'Right first time' : 'Then right'}</small>
            ) : (
              <s key={place} translate="no">
                {guess}
              </s>
            ),
          )}
        </li>
      ))}
    </ol>
  );
}
