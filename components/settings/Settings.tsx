'use client';

import { type ReactNode, use } from 'react';
import { canVibrate, speakerOf } from '@/components/effects/sound';
import { PlayerContext, useSetSetting, useSetting } from '@/components/player/context';
import { WhoIsPlaying } from '@/components/player/WhoIsPlaying';
import { Choice } from '@/components/ui/Choice';
import { Card, CardPage } from '@/components/ui/CardPage';
import type { Setting } from '@/lib/engine/game';
import { ALERTS, SOUND, THEME, VIBRATION } from '@/lib/player/settings';
import { StorageStatus } from './StorageStatus';
import { OfflineUse } from './OfflineUse';
import { PlayersCard } from './PlayersCard';
import styles from './Settings.module.css';
import { YourData } from './YourData';

const OFF_OR_ON = [
  { value: false, name: 'Off' },
  { value: true, name: 'On' },
];

interface Props<Value> {
  setting: Setting<Value>;
  label?: string;
  options: readonly { value: Value; name: string }[];
  /** Plays a sample, such as a note when sound is turned on. */
  onChosen?(): void;
}

function Setting<Value>({
  setting,
  label = setting.label,
  options,
  onChosen,
}: Props<Value>): ReactNode {
  const setSetting = useSetSetting();
  function choose(value: Value): void {
    setSetting(setting, value);
    onChosen?.();
  }
  return (
    <div className={styles.setting}>
      <span>{label}</span>
      <Choice label={label} options={options} value={useSetting(setting)} onChange={choose} />
    </div>
  );
}

export function Settings(): ReactNode {
  const player = use(PlayerContext);
  return (
    <CardPage title="Settings" beside={<WhoIsPlaying />}>
      {player && (
        <>
          <Card title="Look and feel">
            <Setting
              setting={THEME}
              options={[
                { value: 'light', name: 'Light' },
                { value: 'dark', name: 'Dark' },
                { value: 'system', name: 'System' },
              ]}
            />
            <Setting
              setting={SOUND}
              options={OFF_OR_ON}
              onChosen={() => speakerOf(player).tune([2, 5])}
            />
            {canVibrate() && (
              <Setting
                setting={VIBRATION}
                options={OFF_OR_ON}
                onChosen={() => speakerOf(player).buzz(40)}
              />
            )}
            <Setting
              setting={ALERTS}
              label="Results"
              options={[
                { value: true, name: 'Alerts' },
                { value: false, name: 'In the page' },
              ]}
            />
          </Card>
          <YourData key={player.id} />
          <PlayersCard />
          <Card title="On this device">
            <OfflineUse />
            <StorageStatus />
          </Card>
        </>
      )}
    </CardPage>
  );
}
