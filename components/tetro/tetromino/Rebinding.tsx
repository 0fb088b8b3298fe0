import { type KeyboardEvent, type ReactNode, useState } from 'react';
import { useFacts, useSetSetting, useSetting } from '@/components/player/context';
import { useTable } from '@/components/table/context';
import { Button } from '@/components/ui/Button';
import { buttonOf, keyName } from '@/components/ui/keys';
import { BUTTONS, KEYS } from '@/lib/games/tetro/manifest';
import { type Column, ownerOf, withBinding } from './bindings';
import styles from './Handling.module.css';

/** The browser or the system needs these. */
const RESERVED = /^(Tab|Dead|Unidentified|F\d+)$|.\+/;

const COLUMNS = {
  keys: { setting: KEYS, title: 'Keys', noun: 'key', nameOf: keyName },
  buttons: { setting: BUTTONS, title: 'Gamepad', noun: 'button', nameOf: buttonOf },
};

/** A button for each input. Once one is pressed, the next key, or gamepad button, goes to that input. */
export function Rebinding({ column }: { column: Column }): ReactNode {
  const { setting, title, noun, nameOf } = COLUMNS[column];
  const inputs = useTable().view.inputs(useFacts((facts) => facts));
  const bindings = useSetting(setting);
  const setSetting = useSetSetting();
  /** The input that waits for a key, and another input's key that the player has been asked about. */
  const [waiting, setWaiting] = useState<{ command: string; asked?: string }>();
  const [note, setNote] = useState('');

  function stop(lastWords = ''): void {
    setWaiting(undefined);
    setNote(lastWords);
  }

  function bind(command: string, name: string): void {
    const owner = ownerOf(name, bindings, column);
    const loser = owner?.command === command ? undefined : owner;
    if (loser && waiting?.asked !== name) {
      setWaiting({ command, asked: name });
      return setNote(`${name} is the ${noun} for ${loser.label}. Press it again to take it.`);
    }
    const next = withBinding(bindings, column, command, name);
    setSetting(setting, next);
    const left = loser && next[loser.command].join(' or ');
    stop(loser && (left ? `${loser.label} is now ${left}.` : `${loser.label} now has no ${noun}.`));
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (!waiting || Boolean(buttonOf(event)) !== (column === 'buttons')) return;
    const name = nameOf(event)!;
    if (RESERVED.test(name)) return setNote('The browser needs that key. Choose another.');
    event.preventDefault();
    if (name === 'Esc' && waiting.command !== 'pause') stop();
    else if (!event.repeat) bind(waiting.command, name);
  }

  return (
    <>
      <h3>{title}</h3>
      <div className={styles.keys} role="group" aria-label={title} onKeyDown={onKeyDown}>
        {inputs.map(({ command, label, [column]: names }) => {
          const isWaiting = waiting?.command === command;
          return (
            names && (
              <Button
                key={command}
                tone={isWaiting ? 'accent' : 'plain'}
                onClick={({ currentTarget }) => {
                  // Safari does not focus a button that is clicked.
                  currentTarget.focus();
                  setWaiting(isWaiting ? undefined : { command });
                }}
                onBlur={() => stop()}
              >
                <span>{label}</span>
                <kbd translate="no">
                  {isWaiting ? `Press a ${noun}` : names.join(', ') || 'None'}
                </kbd>
              </Button>
            )
          );
        })}
      </div>
      <p className={styles.note} role="status">
        {note}
      </p>
    </>
  );
}
