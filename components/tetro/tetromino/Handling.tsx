import { SlidersHorizontal } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useSetSetting, useSetting } from '@/components/player/context';
import { MenuPage } from '@/components/table/menu/MenuPage';
import { Button } from '@/components/ui/Button';
import { BUTTONS, HANDLING, HANDLING_RANGES, KEYS } from '@/lib/games/tetro/manifest';
import styles from './Handling.module.css';
import { Rebinding } from './Rebinding';

const SLIDERS = [
  { name: 'delay', label: 'Delay before repeat', atZero: '' },
  { name: 'repeat', label: 'Repeat', atZero: 'Straight to the wall' },
  { name: 'softDrop', label: 'Soft drop, for each cell', atZero: 'Instant' },
] as const;

/** How held keys and pads repeat, and which key does what, in every level but `classic`. */
function Handling(): ReactNode {
  const handling = useSetting(HANDLING);
  const setSetting = useSetSetting();
  const [hasKeyboard, setHasKeyboard] = useState(false);

  function restore(): void {
    setSetting(HANDLING, HANDLING.usual);
    setSetting(KEYS, KEYS.usual);
    setSetting(BUTTONS, BUTTONS.usual);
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
      <div className={`${styles.column} ${hasKeyboard ? '' : 'keys-only'}`}>
        <Rebinding column="keys" />
      </div>
      <div className={`${styles.column} gamepad-only`}>
        <Rebinding column="buttons" />
      </div>
      <Button onClick={restore}>Back to the usual</Button>
    </>
  );
}

export function HandlingPage(): ReactNode {
  return (
    <MenuPage name="Handling" icon={SlidersHorizontal}>
      <Handling />
    </MenuPage>
  );
}
