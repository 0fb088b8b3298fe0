import { type ReactNode, useLayoutEffect } from 'react';
import { Button } from '@/components/ui/Button';
import { PORTABLE } from '@/lib/site';
import { useOffline } from '@/lib/offline/status';
import styles from './Settings.module.css';

const STATES = {
  preparing: 'Arcado is getting ready for offline use.',
  ready: 'Arcado is ready for offline use: every game and level works with no connection.',
  incomplete:
    'Arcado is not ready for offline use, as some of its files could not be saved. It will try again.',
  unavailable:
    'Arcado cannot be kept for offline use here. That needs HTTPS, and a browser that allows it.',
};

export function OfflineUse(): ReactNode {
  const { state, install } = useOffline();
  useLayoutEffect(() => useOffline.getState().check?.(), []);
  return (
    <>
      <p role="status">
        {PORTABLE ? 'This copy runs from its folder, and is ready for offline use.' : STATES[state]}
      </p>
      {install && (
        <div className={styles.buttons}>
          <Button tone="accent" onClick={install}>
            Install
          </Button>
        </div>
      )}
    </>
  );
}
