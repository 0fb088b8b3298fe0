'use client';

import type { ReactNode } from 'react';
import { Choice } from '@/components/ui/Choice';
import { Card, Sheet } from '@/components/ui/Sheet';
import { playCue } from '@/components/ui/tones';
import { setSetting, type Settings as Values, useSetting } from '@/lib/stores/settings';
import styles from './Settings.module.css';
import { YourData } from './YourData';

interface Props<Name extends keyof Values> {
  name: Name;
  label: string;
  options: readonly { value: Values[Name]; name: string }[];
  onChosen?(value: Values[Name]): void;
}

function Setting<Name extends keyof Values>({
  name,
  label,
  options,
  onChosen,
}: Props<Name>): ReactNode {
  function choose(value: Values[Name]): void {
    setSetting(name, value);
    onChosen?.(value);
  }
  return (
    <div className={styles.setting}>
      {label}
      <Choice label={label} options={options} value={useSetting(name)} onChange={choose} />
    </div>
  );
}

export function Settings(): ReactNode {
  return (
    <Sheet title="Settings">
      <Card title="Look and feel">
        <Setting
          name="theme"
          label="Theme"
          options={[
            { value: 'light', name: 'Light' },
            { value: 'dark', name: 'Dark' },
            { value: 'system', name: 'System' },
          ]}
        />
        <Setting
          name="sound"
          label="Sound"
          options={[
            { value: false, name: 'Off' },
            { value: true, name: 'On' },
          ]}
          onChosen={(on) => on && playCue('score')}
        />
        <Setting
          name="alerts"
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
