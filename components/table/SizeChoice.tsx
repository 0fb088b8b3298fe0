import type { ReactNode } from 'react';
import { Choice } from '@/components/ui/Choice';
import { writeAddress } from '@/lib/engine/address';
import type { Sizes } from '@/lib/engine/game';
import { range } from '@/lib/engine/grid';
import { useSession, useTable } from './context';
import { showAddress } from './location';

export function SizeChoice({ sizes: { min, max, usual } }: { sizes: Sizes }): ReactNode {
  const { level, session } = useTable();
  const current = useSession(({ round }) => round.deal.size ?? usual);
  const options = range(max + 1)
    .slice(min)
    .map((size) => ({ value: size, name: `${size}×${size}` }));

  function choose(size: number): void {
    session.open(level.game, { deal: { size } });
    showAddress(writeAddress(level.game, { size }));
  }

  return <Choice label="Size" options={options} value={current} onChange={choose} />;
}
