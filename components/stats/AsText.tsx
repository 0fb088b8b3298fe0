import type { ReactNode } from 'react';
import styles from './Figure.module.css';

/** A figure's data as a list, for those who cannot see or hover over it. */
export function AsText({ summary, lines }: { summary: string; lines: string[] }): ReactNode {
  return (
    <details className={styles.words}>
      <summary>{summary}</summary>
      <ul>
        {lines.map((line, index) => (
          <li key={index}>{line}</li>
        ))}
      </ul>
    </details>
  );
}
