import type { ReactNode } from 'react';
import { StatusLine } from '@/components/table/StatusLine';
import styles from './TetroBoard.module.css';
import type { Driver } from './useDriver';

const PROMPTS = {
  waiting: ['Click the board to start', 'or press Enter on it'],
  paused: ['Paused', 'Click the board or press P'],
};

interface Props {
  board: ReactNode;
  phase: Driver['phase'];
  /** Drawn over the cells. */
  children: ReactNode;
}

/** A board, and all that lies over it. */
export function WellFrame({ board, phase, children }: Props): ReactNode {
  const prompt = (phase === 'waiting' || phase === 'paused') && PROMPTS[phase];
  return (
    <div className={styles.frame}>
      {board}
      <div className={styles.over}>
        {children}
        <div className={styles.place} aria-live="polite">
          {prompt && (
            <p className={styles.prompt}>
              <b>{prompt[0]}</b> {prompt[1]}
            </p>
          )}
        </div>
        <StatusLine busy={phase !== 'waiting'} />
      </div>
    </div>
  );
}
