import type { ReactNode } from 'react';
import { Choice } from '@/components/ui/Choice';
import { Select } from '@/components/ui/Select';
import { writeAddress } from '@/lib/engine/address';
import type { Sizes } from '@/lib/engine/game';
import { range } from '@/lib/engine/grid';
import { useSession, useTable } from './context';

const MOST_BUTTONS = 3;

export function SizeChoice({ sizes: { min, max, usual } }: { sizes: Sizes }): ReactNode {
  const { level, go } = useTable();
  const current = useSession(
    ({ round, playback }) => (playback?.store.getState().round ?? round).deal.size ?? usual,
  );
  const options = range(max + 1)
    .slice(min)
    .map((size) => ({ value: size, name: `${size}×${size}` }));
  const Chooser = options.length > MOST_BUTTONS ? Select : Choice;
  return (
    <Chooser
      label="Size"
      options={options}
      value={current}
      onChange={(size) => go(writeAddress(level.game, { size }))}
    />
  );
}
