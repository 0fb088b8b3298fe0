import type { ReactNode } from 'react';
import { useSession, useTable } from './context';
import styles from './StatusLine.module.css';

/** One line for a bad link, else the game's own message, else the last result. */
export function StatusLine({ message }: { message?: string }): ReactNode {
  const { level } = useTable();
  const problem = useSession((state) => state.problem);
  const last = useSession((state) => state.last);
  const linkMessage = problem && `That link could not be used. ${problem}`;
  return (
    <div className={styles.line} data-part="status">
      <p role="status">{linkMessage || message || (last && level.summary(last))}</p>
    </div>
  );
}
