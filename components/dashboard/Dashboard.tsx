import type { ReactNode } from 'react';
import styles from './Dashboard.module.css';
import { GameCards } from './GameCards';
import { Next } from './Next';
import { Tally } from './Tally';
import { Today } from './Today';

export function Dashboard(): ReactNode {
  return (
    <div className={styles.dashboard}>
      <h1 className="visually-hidden">Arcado</h1>
      <div className={styles.above}>
        <Today />
        <Next />
      </div>
      <div className={styles.lines}>
        <p className={styles.prompt}>Please choose an option from the navbar.</p>
        <Tally />
      </div>
      <GameCards />
    </div>
  );
}
