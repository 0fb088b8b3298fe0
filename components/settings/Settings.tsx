'use client';

import type { ReactNode } from 'react';
import { Choice } from '@/components/ui/Choice';
import { Card, Sheet } from '@/components/ui/Sheet';
import { playCue } from '@/components/ui/tones';
import type { Preference } from '@/lib/engine/manifest';
import { ALERTS, setSetting, SOUND, THEME, useSetting } from '@/lib/stores/settings';
import styles from './Settings.module.css';
import { YourData } from './YourData';

interface Props<Value> {
  preference: Preference<Value>;
  label: string;
  options: readonly { value: Value; name: string }[];
  onChosen?(value: Value): void;
}

function Setting<Value>({ preference, label, options, onChosen }: Props<Value>): ReactNode {
  function choose(value: Value): void {
    setSetting(preference, value);
    onChosen?.(value);
  }
  return (
    <div className={styles.setting}>
      {label}
      <Choice label={label} options={options} value={useSetting(preference)} onChange={choose} />
    </div>
  );
}

export function Settings(): ReactNode {
  return (
    <Sheet title="Settings">
      <Card title="Look and feel">
        <Setting
          preference={THEME}
          label="Theme"
          options={[
            { value: 'light', name: 'Light' },
            { value: 'dark', name: 'Dark' },
            { value: 'system', name: 'System' },
          ]}
        />
        <Setting
          preference={SOUND}
          label="Sound"
          options={[
            { value: false, name: 'Off' },
            { value: true, name: 'On' },
          ]}
          onChosen={(on) => on && playCue('score')}
        />
        <Setting
          preference={ALERTS}
          label="Results"
          options={[
            { value: true, name: 'Alerts' },
            { value: false, name: 'In the page' },
          ]}
        />
      </Card>
      <YourData />
    </Sheet>
  );
}
