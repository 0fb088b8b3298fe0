import { X } from 'lucide';
import { type ReactNode, useEffect, useMemo } from 'react';
import { Button, IconButton } from '@/components/ui/Button';
import { dealAddress } from '@/lib/engine/address';
import { REAL_CLOCK } from '@/lib/session/clock';
import { markWatched } from '@/lib/session/keeper';
import { createPlayback } from '@/lib/session/playback';
import type { Watching } from '@/lib/session/session';
import { useTable } from '../context';
import { Screen } from './Screen';
import styles from './Theatre.module.css';
import { Transport } from './Transport';

/** Takes the table's place while a round is watched. */
export function Theatre({ round }: Watching): ReactNode {
  const { manifest, session, go } = useTable();
  const playback = useMemo(() => createPlayback(round, REAL_CLOCK), [round]);
  useEffect(() => {
    markWatched(round);
    playback.play();
    return playback.pause;
  }, [round, playback]);

  return (
    <div className={styles.theatre}>
      <div className={styles.head}>
        <h1>{`${manifest.name} replay`}</h1>
        <IconButton icon={X} label="Close replay" onClick={() => session.watch(null)} />
      </div>
      <Screen playback={playback} />
      <div className={styles.panel}>
        <Transport playback={playback} />
        <Button onClick={() => go(dealAddress(round.game, round.deal), true)}>Try this deal</Button>
      </div>
    </div>
  );
}
