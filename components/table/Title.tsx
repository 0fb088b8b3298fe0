import { ChevronDown } from 'lucide-react';
import type { ReactNode } from 'react';
import styles from './Title.module.css';

interface Props {
  game: string;
  level: string;
  onPress?(): void;
}

/** The game's name, and its level as a button. */
export function Title({ game, level, onPress }: Props): ReactNode {
  return (
    <div className={styles.title} data-part="title">
      <h1>{game}</h1>
      <button
        type="button"
        aria-haspopup="dialog"
        title="Levels"
        disabled={!onPress}
        onClick={onPress}
      >
        <span>
          <span className="visually-hidden">Level: </span>
          <span>{level}</span>
          <ChevronDown size={14} />
        </span>
      </button>
    </div>
  );
}
