import type { ReactNode } from 'react';
import { Stars } from '@/components/ui/Stars';
import { formatNumber } from '@/lib/engine/format';
import { clockText } from '@/lib/engine/scores';
import type { Member } from '@/lib/player/friends';
import { counts, type Entry } from '@/lib/stats/entry';
import type { Cell } from '@/lib/stats/league';
import { measureOf } from '@/lib/stats/result';
import { EntryLink } from './EntryLink';
import styles from './LeagueTable.module.css';

/** A score with no unit, as a table has room for. */
export function shortScore(entry: Entry): string {
  if (entry.outcome === 'lost') return 'not won';
  return measureOf(entry) === 'time' ? clockText(entry.score) : formatNumber(entry.score);
}

export function markOf({ late, again, assisted }: Entry): string | undefined {
  return (late && 'late') ?? (again && 'again') ?? (assisted && 'assisted');
}

/** One round in a table: its stars, its score, and its extra point or its mark. */
export function RoundCell({
  cell: { entry, isBest },
  member,
}: {
  cell: Cell;
  member: Member;
}): ReactNode {
  const mark = markOf(entry);
  return (
    <EntryLink entry={entry} member={member} className={styles.cell}>
      <span data-void={!counts(entry) || undefined}>
        <Stars count={entry.stars} />
      </span>{' '}
      <span>{shortScore(entry)}</span>{' '}
      {entry.ms !== undefined && entry.outcome !== 'lost' && <small>{clockText(entry.ms)}</small>}{' '}
      {isBest && <small data-best>best +1</small>}
      {mark && <small>{mark}</small>}
    </EntryLink>
  );
}
