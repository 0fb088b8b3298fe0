import { type ComponentProps, type ReactNode, useState } from 'react';
import { charactersOf } from '@/lib/engine/names';
import styles from './Field.module.css';

interface Props extends Omit<ComponentProps<'input'>, 'onChange'> {
  label: string;
  value: string;
  /** The most characters that it takes. Any more are refused as they are typed. */
  longest: number;
  problem?: string;
  onChange(text: string): void;
}

/** A line of a player's own text, with room under it for what is wrong. */
export function TextField({ label, longest, problem, onChange, ...rest }: Props): ReactNode {
  const [wasTooLong, setWasTooLong] = useState(false);

  function type(typed: string): void {
    const characters = charactersOf(typed);
    setWasTooLong(characters.length > longest);
    onChange(characters.slice(0, longest).join(''));
  }

  const tooLong = `A ${label.toLowerCase()} can have at most ${longest} characters.`;
  const message = problem || (wasTooLong ? tooLong : '');
  return (
    <div>
      <label className={styles.field}>
        <span>{label}</span>
        <input
          dir="auto"
          autoComplete="off"
          aria-invalid={message !== ''}
          onChange={({ target }) => type(target.value)}
          {...rest}
        />
      </label>
      <p className={styles.problem} role="status">
        {message}
      </p>
    </div>
  );
}
