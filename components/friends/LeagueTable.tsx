import type { ReactNode } from 'react';
import type { Member } from '@/lib/player/friends';
import type { Row } from '@/lib/stats/league';
import styles from './LeagueTable.module.css';
import { MemberName } from './MemberName';

interface Props<Cell> {
  label: string;
  columns: readonly ReactNode[];
  rows: readonly Row<Cell, Member>[];
  draw(cell: Cell, member: Member): ReactNode;
}

/** A row for each person, with their points last. */
export function LeagueTable<Cell>({ label, columns, rows, draw }: Props<Cell>): ReactNode {
  return (
    <div className={styles.scroller} tabIndex={0} role="group" aria-label={`${label}’s table`}>
      <table className={styles.table} aria-label={label}>
        <thead>
          <tr>
            <th scope="col">Player</th>
            {columns.map((column, place) => (
              <th key={place} scope="col">
                {column}
              </th>
            ))}
            <th scope="col">Points</th>
          </tr>
        </thead>
        <tbody>
          {rows.map(({ person, cells, points, place }) => (
            <tr key={person.id} data-leads={(place === 1 && points > 0) || undefined}>
              <th scope="row">
                <MemberName member={person} />
              </th>
              {cells.map((cell, column) => (
                <td key={column}>
                  {cell ? draw(cell, person) : <span className={styles.none}>–</span>}
                </td>
              ))}
              <td>
                <b>{points}</b>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
