import type { ReactNode } from 'react';
import type { Preference } from '@/lib/engine/manifest';
import { setSetting, useSetting } from '@/lib/stores/settings';
import styles from './Toggle.module.css';

export function Toggle({
  preference,
  label,
}: {
  preference: Preference<boolean>;
  label: string;
}): ReactNode {
  const on = useSetting(preference);
  return (
    <label className={styles.toggle}>
      <input type="checkbox" checked={on} onChange={() => setSetting(preference, !on)} />
      <span>{label}</span>
    </label>
  );
}
