// The pieces of a table's layout. They need no session, so the prerendered page can use them too.
import type { DOMAttributes, ReactNode } from 'react';
import type { LevelView } from './levelView';
import styles from './TableLayout.module.css';

type PartName = 'menu' | 'instruction' | 'counters' | 'board' | 'tools' | 'bar' | 'aside';

/** A named area of the table's grid. One with nothing in it takes no room. */
export function Part({ name, children }: { name: PartName; children: ReactNode }): ReactNode {
  return (
    children && (
      <div className={styles[name]} data-part={name}>
        {children}
      </div>
    )
  );
}

/** The pointer handlers of a level that is played on the whole table, and whether a finger plays just now. */
export type Gestures = DOMAttributes<HTMLElement> & { 'data-touch-plays'?: true };

interface Props {
  view: LevelView;
  /** Hides whatever a level has marked with `data-deal`. */
  concealed?: boolean;
  gestures?: Gestures;
  children: ReactNode;
}

export function TableGrid({ view: { layout }, concealed, gestures, children }: Props): ReactNode {
  return (
    <div className={styles.surface} {...gestures}>
      <div
        className={`${styles.table} ${layout.className ?? ''}`}
        data-railed={layout.stacked ? undefined : ''}
        data-concealed={concealed || undefined}
      >
        {children}
      </div>
    </div>
  );
}
