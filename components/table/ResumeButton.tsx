import type { ReactNode } from 'react';
import { Button } from '@/components/ui/Button';
import { rivalsOf, saves } from '@/lib/stores/saves';
import { useSession, useTable } from './context';

/** Offers the unfinished round that the first move of this one would replace. */
export function ResumeButton(): ReactNode {
  const { session } = useTable();
  const fresh = useSession(({ round }) =>
    round.steps.length + round.undone.length === 0 ? round : null,
  );
  const save = saves.useRecords(
    ({ records }) => fresh && rivalsOf(fresh, records).find(({ actions }) => actions.length > 0),
  );
  return (
    save && (
      <Button tone="accent" onClick={() => session.resume(save)}>
        Resume
      </Button>
    )
  );
}
