import type { CSSProperties, ReactNode } from 'react';
import { type Question, tilesOf } from '@/lib/games/blanko/guessing';
import { describeGuess, MARK_WORDS } from './describe';
import styles from './Guesses.module.css';
import { directionOf, Words } from './Words';

/** The width of a letter that was given, as a share of a guessed one's. */
const NARROW = 0.55;

/** What the marks mean. It fills the guesses' room until there is one. */
export function Legend(): ReactNode {
  return (
    <p className={styles.legend} aria-hidden="true">
      {Object.entries(MARK_WORDS).map(([mark, words]) => (
        <span key={mark}>
          <b data-mark={mark} translate="no">
            a
          </b>
          {words}
        </span>
      ))}
    </p>
  );
}

/** A phrase's guesses, each set in the phrase and marked, as large as their room allows. */
export function Guesses({ question }: { question: Question }): ReactNode {
  const { phrase, blanks, guesses } = question;
  const tiles = tilesOf(question);
  const width = blanks.length + NARROW * (tiles.length - blanks.length);
  return (
    <div
      className={styles.room}
      style={{ '--narrow': NARROW, '--width': width, '--guesses': guesses.length } as CSSProperties}
    >
      <ol className={styles.guesses} aria-label="Guesses" translate="no" data-deal>
        {guesses.map((guess, index) => (
          <li key={index} dir={directionOf(phrase)}>
            <span className="visually-hidden">{describeGuess(question, guess)}</span>
            <Words
              tiles={tiles}
              className={styles.word}
              draw={(place) => (
                <b key={place} aria-hidden="true" data-mark={guess.marks[blanks.indexOf(place)]}>
                  {guess.letters[blanks.indexOf(place)] ?? tiles[place]}
                </b>
              )}
            />
          </li>
        ))}
      </ol>
    </div>
  );
}
