import type { ReactNode } from 'react';
import styles from './Sheet.module.css';

/** A page of cards about the player's data. It has none until that has been read. */
export function Sheet({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <div className={styles.sheet} data-pending={children ? undefined : ''}>
      <h1>{title}</h1>
      {children}
    </div>
  );
}

interface CardProps {
  title: string;
  /** The game whose colour it takes. */
  game?: string;
  children: ReactNode;
}

export function Card({ title, game, children }: CardProps): ReactNode {
  return (
    <section className={styles.card} data-game={game} aria-label={title}>
      <h2>{title}</h2>
      {children}
    </section>
  );
}
