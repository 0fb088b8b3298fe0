import type { ReactNode } from 'react';
import { Choice } from '@/components/ui/Choice';
import { writeAddress } from '@/lib/engine/address';
import { identityOf } from '@/lib/engine/manifest';
import { useSession, useTable } from './context';

export function LevelChoice(): ReactNode {
  const { manifest, level, go } = useTable();
  const size = useSession(({ round }) => round.deal.size);
  const options = manifest.levels.map(({ id, name }) => ({ value: id, name }));

  function choose(id: string): void {
    go(writeAddress({ ...level.game, ...identityOf(manifest, id) }, { size }));
  }

  return <Choice label="Level" options={options} value={level.game.level} onChange={choose} />;
}
