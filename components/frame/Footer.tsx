import type { ReactNode } from 'react';
import styles from './Footer.module.css';

export function Footer(): ReactNode {
  return (
    <footer className={styles.footer}>
      <p>
        <b>Arcado</b>
        <span className={styles.motto}> · No account, no tracking</span>
      </p>
    </footer>
  );
}
