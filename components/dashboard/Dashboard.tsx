import type { ReactNode } from 'react';
import styles from './Dashboard.module.css';
import { GameCards } from './GameCards';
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
        <GameCards />
      </ul>
    </div>
  );
}
