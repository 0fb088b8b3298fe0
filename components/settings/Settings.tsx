'use client';

import type { ReactNode } from 'react';
import { buzz, tune } from '@/components/effects/sound';
import { useTidying } from '@/components/stats/useTidying';
import { Choice } from '@/components/ui/Choice';
import { Card, Sheet } from '@/components/ui/Sheet';
import { useToday } from '@/components/ui/useToday';
import type { Preference } from '@/lib/engine/manifest';
import { ALERTS, setSetting, SOUND, THEME, useSetting, VIBRATION } from '@/lib/stores/settings';
import { Keeping } from './Keeping';
import { OfflineUse } from './OfflineUse';
import styles from './Settings.module.css';
import { YourData } from './YourData';

const OFF_OR_ON = [
  { value: false, name: 'Off' },
  { value: true, name: 'On' },
];

interface Props<Value> {
  preference: Preference<Value>;
  label?: string;
  options: readonly { value: Value; name: string }[];
  /** Gives a taste of the choice. */
  onChosen?(): void;
}

function Setting<Value>({
  preference,
  label = preference.label,
  options,
  onChosen,
}: Props<Value>): ReactNode {
  function choose(value: Value): void {
    setSetting(preference, value);
    onChosen?.();
  }
  return (
    <div className={styles.setting}>
      <span>{label}</span>
      <Choice label={label} options={options} value={useSetting(preference)} onChange={choose} />
    </div>
  );
}

export function Settings(): ReactNode {
  const isInBrowser = useToday() !== null;
  useTidying();
  return (
    <Sheet title="Settings">
      {isInBrowser && (
        <>
          <Card title="Look and feel">
            <Setting
              preference={THEME}
              options={[
                { value: 'light', name: 'Light' },
                { value: 'dark', name: 'Dark' },
                { value: 'system', name: 'System' },
              ]}
            />
            <Setting preference={SOUND} options={OFF_OR_ON} onChosen={() => tune([2, 5])} />
            {'vibrate' in navigator && (
              <Setting preference={VIBRATION} options={OFF_OR_ON} onChosen={() => buzz(40)} />
            )}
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
          <OfflineUse />
          <Keeping />
        </>
      )}
    </Sheet>
  );
}
