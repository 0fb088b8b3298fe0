import { type ReactNode, useSyncExternalStore } from 'react';
import styles from './Sheet.module.css';

const never = (): (() => void) => () => {};

/** A page of cards about the player's data, which the prerendered page cannot know. */
export function Sheet({ title, children }: { title: string; children: ReactNode }): ReactNode {
  const hydrated = useSyncExternalStore(
    never,
    () => true,
    () => false,
  );
  return (
    <div className={styles.sheet} data-pending={hydrated ? undefined : ''}>
      <h1>{title}</h1>
      {hydrated && children}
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
