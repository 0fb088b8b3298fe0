import { lazy, memo, type ReactNode, Suspense } from 'react';
import { useSession, useTable } from './context';
import styles from './Head.module.css';
import { Help } from './Help';
import { ResumeButton } from './ResumeButton';
import { ShareButton } from './ShareButton';
import { SizeChoice } from './SizeChoice';

const ReplayBar = lazy(async () => ({ default: (await import('./ReplayBar')).ReplayBar }));

/** What every game has: its name, its choices, its tools and its line of instruction. */
export const Head = memo(function Head({ className = '' }: { className?: string }): ReactNode {
  const { info, level } = useTable();
  const watching = useSession(({ replay }) => replay !== null);
  return (
    <div className={`${styles.head} ${className}`}>
      <h1 className={styles.title}>{info.name}</h1>
      <div className={styles.choices} data-part="choices">
        {level.game.sizes && <SizeChoice sizes={level.game.sizes} />}
      </div>
      <div className={styles.tools} data-part="tools">
        <ShareButton />
        <Help />
      </div>
      <div className={styles.instruction} data-part="instruction">
        {watching ? (
          <Suspense>
            <ReplayBar />
          </Suspense>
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
