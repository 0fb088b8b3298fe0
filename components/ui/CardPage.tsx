import type { ReactNode } from 'react';
import styles from './CardPage.module.css';

interface Props {
  title: string;
  /** What stands at the other end of the title's line. */
  beside?: ReactNode;
  children?: ReactNode;
}

/** A page of cards about the player's data. It has none until that has been read. */
export function CardPage({ title, beside, children }: Props): ReactNode {
  return (
    <div className={styles.sheet} data-pending={children ? undefined : ''}>
      <div className={styles.head}>
        <h1>{title}</h1>
        {beside}
      </div>
      {children}
    </div>
  );
}

interface CardProps {
  title: string;
  /** The game whose colour it takes. */
  game?: string;
  /** It takes a whole row of the page. */
  wide?: boolean;
  children: ReactNode;
}

export function Card({ title, game, wide, children }: CardProps): ReactNode {
  return (
    <section className={styles.card} data-game={game} data-wide={wide} aria-label={title}>
      <h2>{title}</h2>
      {children}
    </section>
  );
}
