import type { CSSProperties, ReactNode } from 'react';
import { useStore } from 'zustand';
import { stateOf, timeOf } from '@/lib/engine/round';
import { clockText } from '@/lib/engine/scores';
import type { Playback } from '@/lib/session/playback';
import { useTable } from '../context';
import { EffectsLayer } from '../EffectsLayer';
import styles from './Replay.module.css';

interface Props {
  playback: Playback;
  /** Whose round it is, where there are two. */
  name?: string;
  hint?: unknown;
}

/** One round being watched: its counters, and its board as large as there is room for. */
export function ReplayBoard({ playback, name, hint }: Props): ReactNode {
  const { view } = useTable();
  const { round, change, awaitsAnimation, speed } = useStore(playback.store);
  const state = stateOf(round);
  return (
    <div
      className={styles.screen}
      role={name && 'group'}
      aria-label={name}
      style={{ '--aspect': view.aspect, '--pace': speed } as CSSProperties}
    >
      {name && <h2>{name}</h2>}
      <div className={styles.counters}>
        <view.Counters state={state} time={clockText(timeOf(round))} />
      </div>
      <div className={styles.room}>
        <div className={styles.board}>
          <view.Board
            deal={round.deal}
            state={state}
            change={change}
            hint={hint as never}
            onSettled={awaitsAnimation ? playback.settled : undefined}
          />
          <EffectsLayer store={playback.store} />
        </div>
      </div>
    </div>
  );
}
