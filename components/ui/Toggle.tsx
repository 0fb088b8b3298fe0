import type { ReactNode } from 'react';
import { useSetSetting, useSetting } from '@/components/player/context';
import type { Setting } from '@/lib/engine/game';
import styles from './Toggle.module.css';

export function Toggle({
  setting,
  label,
}: {
  setting: Setting<boolean>;
  label: string;
}): ReactNode {
  const [on, setSetting] = [useSetting(setting), useSetSetting()];
  return (
    <label className={styles.toggle}>
      <input type="checkbox" checked={on} onChange={() => setSetting(setting, !on)} />
      <span>{label}</span>
    </label>
  );
}
