import type { ReactNode } from 'react';
import { GAMES } from '@/lib/games/catalog';
import styles from './Dashboard.module.css';
import { GameCard } from './GameCard';
import { ScoreNote, Tally } from './Tally';

export function Dashboard(): ReactNode {
  return (
    <div className={styles.dashboard}>
      <div className={styles.welcome}>
        <h1>Arcado</h1>
        <ScoreNote />
      </div>
      <div className={styles.lines}>
        <p className={styles.prompt}>Please choose an option from the navbar.</p>
        <Tally />
      </div>
      <ul className={styles.cards}>
        {GAMES.map((game) => (
          <GameCard key={game.id} game={game} />
        ))}
      </ul>
    </div>
  );
}
