import { Pause, Play, StepBack, StepForward } from 'lucide-react';
import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { IconButton } from '@/components/ui/Button';
import { Select } from '@/components/ui/Select';
import { useWakeLock } from '@/components/ui/useWakeLock';
import { lengthOf } from '@/lib/engine/round';
import type { Playback } from '@/lib/session/playback';
import styles from './ReplayControls.module.css';

const SPEEDS = [0.5, 1, 2, 4].map((value) => ({ value, name: `${value < 1 ? '½' : value}×` }));

/** A replay's controls. Given a graph, its slider runs over that. */
export function ReplayControls({
  playback,
  graph,
}: {
  playback: Playback;
  graph?: ReactNode;
}): ReactNode {
  const { round, playing, speed } = useStore(playback.store);
  const position = lengthOf(round);
  useWakeLock(playing);
  return (
    <div className={styles.transport} role="group" aria-label="Replay" data-focus-group>
      <div className={styles.track}>
        {graph}
        <input
          type="range"
          aria-label="Step"
          max={playback.length}
          value={position}
          onChange={({ target }) => playback.seek(target.valueAsNumber)}
        />
      </div>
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
      <Select label="Speed" options={SPEEDS} value={speed} onChange={playback.setSpeed} />
      <p>{`Step ${position} of ${playback.length}`}</p>
    </div>
  );
}
