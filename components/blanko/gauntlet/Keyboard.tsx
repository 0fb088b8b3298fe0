import { Delete } from 'lucide-react';
import type { ReactNode } from 'react';
import { type Guess, knownOf } from '@/lib/games/blanko/marks';
import { MARK_WORDS } from './describe';
import styles from './Keyboard.module.css';
import type { Typing } from './useTyping';

export const QWERTY = ['qwertyuiop', 'asdfghjkl', 'zxcvbnm'].map((row) => [...row]);

interface Props {
  /** The last has Guess and Delete at its ends. */
  rows?: readonly (readonly string[])[];
  guesses: readonly Guess[];
  /** Without it, the keys are disabled. */
  typing?: Typing;
}

/** Shows what the guesses have told of each letter. Only Guess is a tab stop, as real keys type. */
export function Keyboard({ rows = QWERTY, guesses, typing }: Props): ReactNode {
  const keys = rows.map((row) =>
    row.map((letter) => {
      const mark = knownOf(guesses, letter);
      return (
        <button
          key={letter}
          type="button"
          tabIndex={-1}
          translate="no"
          title={mark && MARK_WORDS[mark]}
          data-mark={mark}
          disabled={!typing}
          onClick={() => typing?.run('type', letter)}
        >
          {letter}
        </button>
      );
    }),
  );

  return (
    <div
      className={styles.keyboard}
      role="group"
      aria-label="Keyboard"
      data-keyboard
      // The focus stays in the phrase, so that Enter guesses and does not press the last key again.
      onMouseDown={(event) => event.preventDefault()}
    >
      {keys.slice(0, -1).map((row, place) => (
        <div key={place}>{row}</div>
      ))}
      <div>
        <button type="button" data-guess disabled={!typing} onClick={() => typing?.run('guess')}>
          Guess
        </button>
        {keys.at(-1)}
        <button
          type="button"
          tabIndex={-1}
          aria-label="Delete"
          data-delete
          disabled={!typing}
          onClick={() => typing?.run('erase')}
        >
          <Delete size={20} />
        </button>
      </div>
    </div>
  );
}
