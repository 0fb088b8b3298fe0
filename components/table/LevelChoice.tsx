import type { ReactNode } from 'react';
import { Choice } from '@/components/ui/Choice';
import { writeAddress } from '@/lib/engine/address';
import { useSession, useTable } from './context';

export function LevelChoice(): ReactNode {
  const { info, level, go } = useTable();
  const size = useSession(({ round }) => round.deal.size);
  const options = info.levels.map(({ id, name }) => ({ value: id, name }));

  function choose(id: string): void {
    go(writeAddress({ ...level.game, level: id, isDefault: id === info.levels[0].id }, { size }));
  }

  return <Choice label="Level" options={options} value={level.game.level} onChange={choose} />;
}
