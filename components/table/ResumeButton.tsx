import type { ReactNode } from 'react';
import { Button } from '@/components/ui/Button';
import { isPractice } from '@/lib/engine/address';
import { lengthOf, nextMove } from '@/lib/engine/round';
import { otherSaves } from '@/lib/session/saving';
import { lengthOfSave } from '@/lib/storage/save';
import { saves } from '@/lib/stores/saves';
import { useSession, useTable } from './context';

/** Offers the unfinished round that the first move of this one would replace. */
export function ResumeButton(): ReactNode {
  const { session } = useTable();
  const fresh = useSession(({ round }) =>
    lengthOf(round) > 0 || nextMove(round) || isPractice(round.game, round.deal) ? null : round,
  );
  const save = saves.useRecords(
    ({ records }) => fresh && otherSaves(fresh, records).find(lengthOfSave),
  );
  return (
    save && (
      <Button tone="accent" onClick={() => session.resume(save.round)}>
        Resume
      </Button>
    )
  );
}
