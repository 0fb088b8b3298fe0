import { X } from 'lucide';
import type { ReactNode } from 'react';
import { IconButton } from '@/components/ui/Button';
import { useTable } from '../context';
import styles from './Theatre.module.css';

interface Props {
  /** What follows the game's name. */
  title: string;
  screens: ReactNode;
  children: ReactNode;
}

/** One or two rounds on show, with a panel under or beside them. */
export function Frame({ title, screens, children }: Props): ReactNode {
  const { manifest, session, shared, answer } = useTable();

  function close(): void {
    const { round, rival } = session.store.getState().watching!;
    const wasInvited =
      shared?.answer === 'watch' && !shared.untimed && shared.round === (rival ?? round);
    if (wasInvited) answer();
    else session.watch(null);
  }
  return (
    <div className={styles.theatre}>
      <div className={styles.head}>
        <h1>
          <span>{`${manifest.name} `}</span>
          <span>{title}</span>
        </h1>
        <IconButton icon={X} label="Close replay" onClick={close} />
      </div>
      <div className={styles.screens}>{screens}</div>
      <div className={styles.panel}>{children}</div>
    </div>
  );
}
