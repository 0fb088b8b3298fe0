import type { ReactNode } from 'react';
import { Choice } from '@/components/ui/Choice';

import type { Sizes } from '@/lib/engine/game';
import { range } from '@/lib/engine/grid';
import { useSession, useTable } from './context';

import styles from './SizeChoice.module.css';

const MOST_BUTTONS = 3;

export function SizeChoice({ sizes: { min, max, usual } }: { sizes: Sizes }): ReactNode {
  const { go } = useTable();
  const current = useSession(({ round }) => round.deal.size ?? usual);
  const options = range(max + 1)
    .slice(min)
    .map((size) => ({ value: size, name: `${size}×${size}` }));

  const choose = (size: number): void => go({ size });

  if (options.length <= MOST_BUTTONS)
    return <Choice label="Size" options={options} value={current} onChange={choose} />;
  return (
    <select
      className={styles.select}
      aria-label="Size"
      value={current}
      onChange={({ target }) => choose(Number(target.value))}
    >
      {options.map(({ value, name }) => (
        <option key={value} value={value}>
          {name}
        </option>
      ))}
    </select>
  );
}
