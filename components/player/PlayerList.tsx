import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '@/components/ui/Button';
import styles from './Players.module.css';
import { usePlayers } from './usePlayers';

/** A button for each player of this browser, which hands this tab to them. */
export function PlayerList({ onChosen }: { onChosen?(): void }): ReactNode {
  const { players, names, playing } = usePlayers();

  function choose(id: string): void {
    void players?.switchTo(id);
    onChosen?.();
  }

  return (
    <div className={styles.list} role="group" aria-label="Who is playing">
      {names.map(({ id, name }) => (
        <Button key={id} aria-pressed={id === playing?.id} onClick={() => choose(id)}>
          <bdi translate="no">{name}</bdi>
          {id === playing?.id && <Check size={18} />}
        </Button>
      ))}
    </div>
  );
}
