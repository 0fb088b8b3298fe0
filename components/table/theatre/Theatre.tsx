import type { ReactNode } from 'react';
import type { Watching } from '@/lib/session/session';
import { useLazy } from '@/components/ui/useLazy';
import { useTable } from '../context';
import { Reviewing } from './Reviewing';
import { SideBySide } from './SideBySide';

/** Takes the table's place while a round is watched: alone with its review, or beside a rival's. */
export function Theatre({ round, rival }: Watching): ReactNode {
  const extras = useLazy(useTable().level.extras);
  if (!extras) return null;
  return rival ? (
    <SideBySide rounds={[round, rival]} course={extras.course} />
  ) : (
    <Reviewing round={round} Account={extras.Account} />
  );
}
