import type { ReactNode } from 'react';
import { Button } from './Button';
import styles from './Choice.module.css';

export interface ChoiceProps<T> {
  label: string;
  options: readonly { value: T; name: string }[];
  value: T;
  onChange(value: T): void;
}

/** A few options side by side, one of which is chosen. */
export function Choice<T>({ label, options, value, onChange }: ChoiceProps<T>): ReactNode {
  return (
    <div className={styles.choice} role="group" aria-label={label}>
      {options.map((option) => (
        <Button
          key={option.name}
          tone="quiet"
          aria-pressed={option.value === value}
          onClick={() => onChange(option.value)}
        >
          {option.name}
        </Button>
      ))}
    </div>
  );
}
