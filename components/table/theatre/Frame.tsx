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
  const { manifest, session } = useTable();
  return (
    <div className={styles.theatre}>
      <div className={styles.head}>
        <h1>{`${manifest.name} ${title}`}</h1>
        <IconButton icon={X} label="Close replay" onClick={() => session.watch(null)} />
      </div>
      <div className={styles.screens}>{screens}</div>
      <div className={styles.panel}>{children}</div>
    </div>
  );
}
