import type { ReactNode } from 'react';
import { Button } from '@/components/ui/Button';
import { Card } from '@/components/ui/Sheet';
import { PORTABLE } from '@/lib/site';
import { useOffline } from '@/lib/stores/offline';
import styles from './Settings.module.css';

const STATES = {
  preparing: 'Arcado is getting ready for offline use.',
  ready: 'Arcado is ready for offline use: every game and level works with no connection.',
  unavailable:
    'Arcado cannot be kept for offline use here. That needs HTTPS, and a browser that allows it.',
};

export function OfflineUse(): ReactNode {
  const { state, install } = useOffline();
  return (
    <Card title="Offline">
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
    </Card>
  );
}
