import { CircleHelp } from 'lucide';
import { Fragment, type ReactNode, useState } from 'react';
import { IconButton } from '@/components/ui/Button';
import { Dialog } from '@/components/ui/Dialog';
import { useTable } from './context';
import styles from './Help.module.css';
import { UNDO_INPUTS } from './UndoButtons';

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
          {level.help.map((rule) => (
            <li key={rule}>{rule}</li>
          ))}
        </ul>
        <h3>Keys</h3>
        <dl className={styles.keys}>
          {[...level.inputs, ...(level.game.undoable ? UNDO_INPUTS : [])].map(
            ({ command, keys, label }) => (
              <Fragment key={command}>
                <dt>
                  <kbd>{keys.join(' or ')}</kbd>
                </dt>
                <dd>{label}</dd>
              </Fragment>
            ),
          )}
        </dl>
      </Dialog>
    </>
  );
}
