import { type ReactNode, type SyntheticEvent, useState } from 'react';
import { useTable } from '@/components/table/context';
import { Button } from '@/components/ui/Button';
import fields from '@/components/ui/Field.module.css';
import { pluralize } from '@/lib/engine/format';
import { range } from '@/lib/engine/grid';
import { type GuessingState, isLocked } from '@/lib/games/blanko/guessing';
import { lettersFor, type Script } from '../gauntlet/useTyping';
import styles from './Made.module.css';

interface Props {
  state: GuessingState;
  script: Script;
  live: boolean;
}

/** Takes the place of our keyboard, where an alphabet needs the device's own keyboard or input method. */
export function AnswerField({ state, script, live }: Props): ReactNode {
  const { session } = useTable();
  const [text, setText] = useState('');
  const question = state.questions[state.current];
  const open = range(question.blanks.length).filter((blank) => !isLocked(question, blank));

  function guess(event: SyntheticEvent): void {
    event.preventDefault();
    const given = script.lettersIn(text);
    if ('problem' in given) return session.setNote(given.problem);
    const letters = lettersFor(question, open, given.value);
    if (letters.length !== open.length)
      return session.setNote(
        `Type the ${pluralize(open.length, 'missing letter')}, or the whole phrase.`,
      );
    open.forEach((blank, place) => session.act(script.actionFor(blank, letters[place])));
    session.act('guess');
    setText('');
  }

  return (
    <form className={`${fields.field} ${styles.answer}`} data-keyboard onSubmit={guess}>
      <input
        aria-label="Answer"
        placeholder="The missing letters, or all of it"
        dir="auto"
        autoFocus
        autoComplete="off"
        autoCapitalize="none"
        spellCheck={false}
        enterKeyHint="go"
        disabled={!live}
        value={text}
        onChange={({ target }) => setText(target.value)}
      />
      <Button type="submit" tone="accent" disabled={!live}>
        Guess
      </Button>
    </form>
  );
}
