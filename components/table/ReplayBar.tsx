import { Dices, Pause, Play, StepBack, StepForward, X } from 'lucide';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { IconButton } from '@/components/ui/Button';
import { afterAnimations } from '@/components/ui/settle';
import { writeAddress } from '@/lib/engine/address';
import type { Round } from '@/lib/engine/round';
import { useTable } from './context';
import styles from './ReplayBar.module.css';

/** The pause between the steps of a game that has no pace of its own. */
const STEP_MS = 280;
/** A timed replay that falls further behind than this, as in a hidden tab, does not catch up. */
const MOST_LAG_MS = 100;

export function ReplayBar({ replay }: { replay: Round }): ReactNode {
  const { session, go } = useTable();
  const [wantsPlay, setWantsPlay] = useState(true);
  const position = replay.steps.length;
  const total = position + replay.undone.length;
  const playing = wantsPlay && position < total;
  const dueAt = useRef(0);

  useEffect(() => {
    if (!playing) return;
    let timer: number | undefined;
    let stopWaiting: (() => void) | undefined;
    const advanceIn = (ms: number): void => {
      timer = window.setTimeout(() => session.seek(position + 1), ms);
    };
    if (replay.game.timed) {
      // Counted from when the last step was due, so that the time spent drawing does not add up.
      const now = performance.now();
      dueAt.current =
        (Math.abs(now - dueAt.current) > MOST_LAG_MS ? now : dueAt.current) + replay.undone[0].gap;
      advanceIn(dueAt.current - now);
    } else {
      stopWaiting = afterAnimations(() => advanceIn(STEP_MS));
    }
    return () => {
      stopWaiting?.();
      clearTimeout(timer);
    };
  }, [playing, position, replay, session]);

  function toggle(): void {
    if (position === total) session.seek(0);
    setWantsPlay(!playing);
  }

  function step(by: number): void {
    setWantsPlay(false);
    session.seek(position + by);
  }

  return (
    <div className={styles.bar} role="group" aria-label="Replay" data-focus-group>
      <p>
        Replay <b>{`${position} of ${total}`}</b>
      </p>
      <IconButton
        icon={playing ? Pause : Play}
        label={playing ? 'Pause' : 'Play'}
        tone="accent"
        autoFocus
        onClick={toggle}
      />
      <IconButton
        icon={StepBack}
        label="Step back"
        disabled={position === 0}
        onClick={() => step(-1)}
      />
      <IconButton
        icon={StepForward}
        label="Step forward"
        disabled={position === total}
        onClick={() => step(1)}
      />
      <IconButton
        icon={Dices}
        label="Try this deal"
        onClick={() => go(writeAddress(replay.game, replay.deal))}
      />
      <IconButton icon={X} label="Close replay" onClick={() => session.watch(null)} />
    </div>
  );
}
