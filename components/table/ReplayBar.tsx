import { Dices, Pause, Play, StepBack, StepForward, X } from 'lucide';
import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { IconButton } from '@/components/ui/Button';
import { writeAddress } from '@/lib/engine/address';
import { lengthOf } from '@/lib/engine/round';
import type { Playback } from '@/lib/session/playback';
import { useTable } from './context';
import styles from './ReplayBar.module.css';

export function ReplayBar({ playback }: { playback: Playback }): ReactNode {
  const { session, go } = useTable();
  const { round, playing } = useStore(playback.store);
  const position = lengthOf(round);

  return (
    <div className={styles.bar} role="group" aria-label="Replay" data-focus-group>
      <p>
        Replay <b>{`${position} of ${playback.length}`}</b>
      </p>
      <IconButton
        icon={playing ? Pause : Play}
        label={playing ? 'Pause' : 'Play'}
        tone="accent"
        autoFocus
        onClick={playing ? playback.pause : playback.play}
      />
      <IconButton
        icon={StepBack}
        label="Step back"
        disabled={position === 0}
        onClick={() => playback.seek(position - 1)}
      />
      <IconButton
        icon={StepForward}
        label="Step forward"
        disabled={position === playback.length}
        onClick={() => playback.seek(position + 1)}
      />
      <IconButton
        icon={Dices}
        label="Try this deal"
        onClick={() => go(writeAddress(round.game, round.deal))}
      />
      <IconButton icon={X} label="Close replay" onClick={() => session.watch(null)} />
    </div>
  );
}
