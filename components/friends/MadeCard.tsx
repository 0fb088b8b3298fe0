import type { ReactNode } from 'react';
import { Card } from '@/components/ui/CardPage';
import { Stars } from '@/components/ui/Stars';
import { pluralize } from '@/lib/engine/format';
import { MADE } from '@/lib/engine/game';
import type { Member } from '@/lib/player/friends';
import { MADE_KEYS } from '@/lib/player/leagueEntries';
import type { Entry } from '@/lib/stats/entry';
import { dealTable } from '@/lib/stats/league';
import { entryText, markText } from '@/lib/stats/outcome';
import { keyOfDeal, levelOf } from '@/lib/stats/result';
import { EntryLink } from './EntryLink';
import styles from './MadeCard.module.css';
import { MemberName } from './MemberName';
import { useLeague } from './useLeague';

/** With more puzzles than this, each table is folded under its title. */
const MOST_OPEN = 2;

interface Puzzle {
  key: string;
  /** Its game and its title. */
  name: string;
  rows: ReturnType<typeof dealTable<Member>>;
}

/** Each made puzzle that somebody else has a result of. */
function puzzlesIn(members: readonly Member[], entries: readonly Entry[]): Puzzle[] {
  const made = entries.filter((entry) => levelOf(entry)?.isMade);
  const present = members.filter(({ role }) => role !== 'removed');
  return [...new Set(made.map(keyOfDeal))]
    .map((key) => {
      const ofDeal = made.filter((entry) => keyOfDeal(entry) === key);
      // One puzzle may have been sent under two titles.
      const [title] = ofDeal.map((entry) => entry.title ?? '').sort();
      const name = levelOf(ofDeal[0])!.game.name + (title && `: ${title}`);
      return { key, name, rows: dealTable(present, ofDeal) };
    })
    .filter(({ rows }) => rows.some(({ person }) => person.role !== 'you'))
    .sort((a, b) => a.name.localeCompare(b.name, 'en', { numeric: true }));
}

/** A table for each made puzzle, as for a class. */
export function MadeCard(): ReactNode {
  const league = useLeague(MADE_KEYS);
  const puzzles = league ? puzzlesIn(league.members, league.entries) : [];
  if (puzzles.length === 0) return null;
  return (
    <Card title={MADE.name}>
      {puzzles.map(({ key, name, rows }) => (
        <details key={key} className={styles.made} open={puzzles.length <= MOST_OPEN}>
          <summary>
            <b translate="no">{name}</b> <span>{pluralize(rows.length, 'result')}</span>
          </summary>
          <table aria-label={name}>
            <thead className="visually-hidden">
              <tr>
                <th scope="col">Place</th>
                <th scope="col">Player</th>
                <th scope="col">Result</th>
              </tr>
            </thead>
            <tbody>
              {rows.map(({ person, entry, place }) => (
                <tr key={person.id}>
                  <td>{place}</td>
                  <th scope="row">
                    <MemberName member={person} />
                  </th>
                  <td>
                    <EntryLink entry={entry} member={person}>
                      <span>{entryText(entry) + markText(entry)}</span>{' '}
                      <Stars count={entry.stars} />
                    </EntryLink>
                  </td>
                </tr>
              ))}
            </tbody>
          </table>
        </details>
      ))}
    </Card>
  );
}
