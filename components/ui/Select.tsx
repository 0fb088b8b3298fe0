import type { ReactNode } from 'react';
import type { ChoiceProps } from './Choice';
import styles from './Select.module.css';

/** A choice with too many options to lay side by side. */
export function Select<T>({ label, options, value, onChange }: ChoiceProps<T>): ReactNode {
  return (
    <select
      className={styles.select}
      aria-label={label}
      value={String(value)}
      onChange={({ target }) => onChange(options[target.selectedIndex].value)}
    >
      {options.map((option) => (
        <option key={option.name} value={String(option.value)}>
          {option.name}
        </option>
      ))}
    </select>
  );
}
