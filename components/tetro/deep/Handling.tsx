import { type KeyboardEvent, type ReactNode, useState } from 'react';
import { useTable } from '@/components/table/context';
import { Button } from '@/components/ui/Button';
import { keyName } from '@/components/ui/keys';
import { HANDLING, HANDLING_RANGES, KEYS } from '@/lib/games/tetro/manifest';
import { setSetting, useSetting } from '@/lib/stores/settings';
import styles from './Handling.module.css';
import { withKey } from './inputs';

const SLIDERS = [
  { name: 'delay', label: 'Delay before repeat', atZero: '' },
  { name: 'repeat', label: 'Repeat', atZero: 'Straight to the wall' },
  { name: 'softDrop', label: 'Soft drop, for each cell', atZero: 'Instant' },
] as const;

/** The browser needs these itself. */
const RESERVED = /^(Tab|Dead|Unidentified|F\d+)$|.\+/;

/** How held keys and pads repeat, and which key does what, in every level with a deep well. */
export function Handling(): ReactNode {
  const { level } = useTable();
  const [handling, bindings] = [useSetting(HANDLING), useSetting(KEYS)];
  const [listening, setListening] = useState<string | null>(null);

  const [hasKeyboard, setHasKeyboard] = useState(false);
  const [note, setNote] = useState('');
  const keysOnly = hasKeyboard ? '' : 'keys-only';

  function rebind(event: KeyboardEvent): void {
    if (!listening) return;
    const key = keyName(event);
    if (RESERVED.test(key)) return setNote('The browser needs that key. Choose another.');
    event.preventDefault();
    setListening(null);
    if (key === 'Esc' && listening !== 'pause') return setNote('');
    const loser = level
      .inputs()
      .find(({ command, keys }) => command !== listening && keys.includes(key));
    const next = withKey(bindings, listening, key);
    setSetting(KEYS, next);
    setNote(loser ? `${loser.label} is now ${next[loser.command].join(' or ')}.` : '');
  }

  function restore(): void {
    setSetting(HANDLING, HANDLING.usual);
    setSetting(KEYS, KEYS.usual);
    setNote('');
  }

  return (
    <>
      {SLIDERS.map(({ name, label, atZero }) => {
        const words = handling[name] === 0 ? atZero : `${handling[name]} ms`;
        return (
          <label key={name} className={styles.slider}>
            <span>{label}</span>
            <b aria-hidden="true">{words}</b>
            <input
              type="range"
              min={HANDLING_RANGES[name][0]}
              max={HANDLING_RANGES[name][1]}
              value={handling[name]}
              aria-valuetext={words}
              onChange={({ target }) =>
                setSetting(HANDLING, { ...handling, [name]: target.valueAsNumber })
              }
            />
          </label>
        );
      })}
      {!hasKeyboard && (
        <div className={`${styles.ask} touch-only`}>
          <Button onClick={() => setHasKeyboard(true)}>Set keys for a keyboard</Button>
        </div>
      )}
      <div
        className={`${styles.keys} ${keysOnly}`}
        role="group"
        aria-label="Keys"
        onKeyDown={rebind}
      >
        {level.inputs().map(({ command, label, keys }) => (
          <Button
            key={command}
            tone={listening === command ? 'accent' : 'plain'}
            onClick={({ currentTarget }) => {
              // Safari does not focus a button that is clicked.
              currentTarget.focus();
              setListening(listening === command ? null : command);
            }}
            onBlur={() => setListening(null)}
          >
            <span>{label}</span>
            <kbd translate="no">{listening === command ? 'Press a key' : keys.join(' ')}</kbd>
          </Button>
        ))}
      </div>
      <p className={`${styles.note} ${keysOnly}`} role="status">
        {note}
      </p>
      <Button onClick={restore}>Back to the usual</Button>
    </>
  );
}
