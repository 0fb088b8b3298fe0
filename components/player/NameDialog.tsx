import { type ReactNode, type SyntheticEvent, useState } from 'react';
import { Button } from '@/components/ui/Button';
import { Dialog } from '@/components/ui/Dialog';
import styles from '@/components/ui/Field.module.css';
import { TextField } from '@/components/ui/TextField';
import { LONGEST_NAME, tidyName } from '@/lib/engine/names';

interface Props {
  title: string;
  /** The words on the button that takes the name. */
  action: string;
  initial?: string;
  /** The other players' names. */
  taken: readonly string[];
  onName(name: string): void;
  onClose(): void;
}

export function NameDialog({
  title,
  action,
  initial = '',
  taken,
  onName,
  onClose,
}: Props): ReactNode {
  const [text, setText] = useState(initial);
  const [problem, setProblem] = useState('');

  function type(typed: string): void {
    setText(typed);
    setProblem('');
  }

  function submit(event: SyntheticEvent): void {
    event.preventDefault();
    const name = tidyName(text);
    if (!name) return setProblem('Type a name first.');
    if (taken.some((other) => other.toLowerCase() === name.toLowerCase()))
      return setProblem('Another player has that name.');
    onName(name);
    onClose();
  }

  return (
    <Dialog title={title} onClose={onClose}>
      <form onSubmit={submit}>
        <TextField
          label="Name"
          value={text}
          longest={LONGEST_NAME}
          problem={problem}
          autoCapitalize="words"
          data-autofocus
          onFocus={({ target }) => target.select()}
          onChange={type}
        />
        <div className={styles.buttons}>
          <Button type="submit" tone="accent">
            {action}
          </Button>
          <Button onClick={onClose}>Cancel</Button>
        </div>
      </form>
    </Dialog>
  );
}
