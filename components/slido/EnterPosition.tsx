import { type KeyboardEvent, type ReactNode, type SyntheticEvent, useState } from 'react';
import { useTable } from '@/components/table/context';
import { Button } from '@/components/ui/Button';
import { Dialog } from '@/components/ui/Dialog';
import { writeAddress } from '@/lib/engine/address';
import { isWhole, readPosition } from '@/lib/games/slido/position';
import styles from './EnterPosition.module.css';

export function EnterPosition(): ReactNode {
  const { level, go } = useTable();
  const [open, setOpen] = useState(false);
  const [text, setText] = useState('');
  const [problem, setProblem] = useState('');

  /** Opens the position or says what is wrong with it. Returns whether it opened. */
  function tryPosition(): boolean {
    const position = readPosition(text);
    if ('problem' in position) {
      setProblem(position.problem);
      return false;
    }
    setProblem('');
    setOpen(false);
    go(writeAddress(level.game, { tiles: position.value }));
    return true;
  }

  function submit(event: SyntheticEvent): void {
    event.preventDefault();
    tryPosition();
  }

  /** Enter starts a new row, unless the position is whole and can be opened. */
  function onKeyDown(event: KeyboardEvent): void {
    if (event.key === 'Enter' && isWhole(text) && tryPosition()) event.preventDefault();
  }

  return (
    <>
      <Button onClick={() => setOpen(true)}>Enter a position</Button>
      <Dialog title="Enter a position" open={open} onClose={() => setOpen(false)}>
        <form className={styles.form} onSubmit={submit}>
          <p id="position-help">
            Copy a real puzzle row by row, with 0, _ or x for the gap. It opens as practice, with
            its moves listed.
          </p>
          <textarea
            aria-label="Position"
            aria-describedby="position-help"
            aria-invalid={problem !== ''}
            placeholder={'8 6 7\n2 5 4\n3 _ 1'}
            rows={5}
            spellCheck={false}
            data-autofocus
            value={text}
            onChange={({ target }) => setText(target.value)}
            onKeyDown={onKeyDown}
          />
          <p role="status">{problem}</p>
          <Button type="submit" tone="accent">
            Use this position
          </Button>
        </form>
      </Dialog>
    </>
  );
}
