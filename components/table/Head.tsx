import { memo, type ReactNode } from 'react';
import { useSession, useTable } from './context';
import { DailyButton } from './DailyButton';
import styles from './Head.module.css';
import { Help } from './Help';
import { LevelChoice } from './LevelChoice';
import { ReplayBar } from './ReplayBar';
import { ResumeButton } from './ResumeButton';
import { ShareButton } from './ShareButton';
import { SizeChoice } from './SizeChoice';

/** What every game has: its name, its choices, its tools and its line of instruction. */
export const Head = memo(function Head({ className = '' }: { className?: string }): ReactNode {
  const { manifest, level } = useTable();
  const playback = useSession((state) => state.playback);
  return (
    <div className={`${styles.head} ${className}`}>
      <h1 className={styles.title}>{manifest.name}</h1>
      <div className={styles.choices} data-part="choices">
        {manifest.levels.length > 1 && <LevelChoice />}
        {level.game.sizes && <SizeChoice sizes={level.game.sizes} />}
      </div>
      <div className={styles.tools} data-part="tools">
        <DailyButton />
        <ShareButton />
        <Help />
      </div>
      <div className={styles.instruction} data-part="instruction">
        {playback ? (
          <ReplayBar playback={playback} />
        ) : (
          <>
            <p>{level.instruction}</p>
            <ResumeButton />
          </>
        )}
      </div>
    </div>
  );
});
