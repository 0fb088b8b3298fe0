import { UserRound } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Button } from '@/components/ui/Button';
import { Dialog } from '@/components/ui/Dialog';
import { PlayerList } from './PlayerList';
import styles from './Players.module.css';
import { usePlayers } from './usePlayers';

/** Names this tab's player, and opens the others. It shows nothing to someone who plays alone. */
export function WhoIsPlaying(): ReactNode {
  const { playing } = usePlayers();
  const [isOpen, setIsOpen] = useState(false);
  const close = (): void => setIsOpen(false);
  if (!playing) return null;
  return (
    <div className={styles.who} data-who>
      <Button aria-haspopup="dialog" onClick={() => setIsOpen(true)}>
        <UserRound size={18} />
        <span className="visually-hidden">Playing: </span>
        <bdi translate="no">{playing.name}</bdi>
      </Button>
      {isOpen && (
        <Dialog title="Who is playing?" onClose={close}>
          <PlayerList onChosen={close} />
        </Dialog>
      )}
    </div>
  );
}
