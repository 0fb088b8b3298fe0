import { Fragment, type ReactNode } from 'react';
import { useTable } from '../context';
import { UNDO_INPUTS } from '../UndoButtons';
import styles from './Menu.module.css';

export function Help({ help }: { help: readonly ReactNode[] }): ReactNode {
  const { level } = useTable();
  const inputs = [...level.inputs(), ...(level.game.undoable ? UNDO_INPUTS : [])];
  return (
    <>
      <ul className={styles.rules}>
        {help.map((rule, index) => (
          <li key={index}>{rule}</li>
        ))}
      </ul>
      <h3 className="keys-only">Keys</h3>
      <dl className={`${styles.keys} keys-only`}>
        {inputs.map(({ command, keys, label }) => (
          <Fragment key={command}>
            <dt translate="no">
              {keys.map((key) => (
                <kbd key={key}>{key}</kbd>
              ))}
            </dt>
            <dd>{label}</dd>
          </Fragment>
        ))}
      </dl>
    </>
  );
}
