import { CircleHelp } from 'lucide';
import { Fragment, type ReactNode, useState } from 'react';
import { IconButton } from '@/components/ui/Button';
import { Dialog } from '@/components/ui/Dialog';
import { useTable } from './context';
import styles from './Help.module.css';

const UNDO_KEYS = [
  ['Ctrl+Z or ⌘Z', 'Undo. A round with an undo sets no record'],
  ['Ctrl+Y or ⇧⌘Z', 'Redo'],
];

export function Help(): ReactNode {
  const { level } = useTable();
  const [open, setOpen] = useState(false);
  return (
    <>
      <IconButton
        icon={CircleHelp}
        label="How to play"
        tone="quiet"
        onClick={() => setOpen(true)}
      />
      <Dialog title="How to play" open={open} onClose={() => setOpen(false)}>
        <ul className={styles.rules}>
          {level.rules.map((rule) => (
            <li key={rule}>{rule}</li>
          ))}
        </ul>
        <h3>Keys</h3>
        <dl className={styles.keys}>
          {[...level.keys, ...(level.game.undoable ? UNDO_KEYS : [])].map(([keys, effect]) => (
            <Fragment key={keys}>
              <dt>
                <kbd>{keys}</kbd>
              </dt>
              <dd>{effect}</dd>
            </Fragment>
          ))}
        </dl>
      </Dialog>
    </>
  );
}
