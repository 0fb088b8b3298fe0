import { type ReactNode, useState } from 'react';
import { Button } from '@/components/ui/Button';
import { Card } from '@/components/ui/CardPage';
import { dateText } from '@/components/ui/dates';
import fields from '@/components/ui/Field.module.css';
import { ShareButton } from '@/components/ui/ShareButton';
import { inSentence } from '@/lib/engine/direction';
import { pluralize } from '@/lib/engine/format';
import { range } from '@/lib/engine/grid';
import type { Member } from '@/lib/player/friends';
import { keysOfDays } from '@/lib/player/leagueEntries';
import { addDays, type Day } from '@/lib/stats/days';
import { daysOfWeek, mondayOf, type Row, weekTable } from '@/lib/stats/league';
import styles from './Friends.module.css';
import { LeagueTable } from './LeagueTable';
import { Pager } from './Pager';
import { type League, membersIn, useLeague } from './useLeague';

/** Past weeks are read this many at a time, so that a year of them costs no more to open than a month. */
const WEEKS_AT_ONCE = 4;
const SHORT_DATE = { day: 'numeric', month: 'short' } as const;

const weekText = (monday: Day): string =>
  `${dateText(monday, SHORT_DATE)} to ${dateText(addDays(monday, 6), SHORT_DATE)}`;

function rowsOf(league: League, monday: Day): Row<{ points: number }, Member>[] {
  return weekTable(monday, membersIn(league, daysOfWeek(monday)), league.entries);
}

function PastWinners({ thisMonday }: { thisMonday: Day }): ReactNode {
  const [count, setCount] = useState(WEEKS_AT_ONCE);
  const mondays = range(count).map((weeks) => addDays(thisMonday, -7 * (weeks + 1)));
  const league = useLeague(keysOfDays(mondays.flatMap(daysOfWeek)));
  const weeks = mondays.flatMap((monday) => {
    const rows = league ? rowsOf(league, monday) : [];
    const winners = rows.filter(({ place, points }) => place === 1 && points > 0);
    // A week that the player had to themselves was no contest.
    return rows.length > 1 && winners.length > 0 ? { monday, winners } : [];
  });
  if (!league || league.members.length === 1) return null;
  return (
    <>
      <h3>Past winners</h3>
      <ul className={styles.list} aria-label="Past winners">
        {weeks.map(({ monday, winners }) => (
          <li key={monday}>
            <span>{weekText(monday)}</span>{' '}
            <b translate="no">
              {`${winners.map(({ person }) => inSentence(person.name) || 'You').join(', ')}: ${winners[0].points}`}
            </b>
          </li>
        ))}
        <li>
          <span>{weeks.length === 0 && `None since ${dateText(mondays.at(-1)!)}`}</span>{' '}
          <Button tone="quiet" onClick={() => setCount(count + WEEKS_AT_ONCE)}>
            Earlier weeks
          </Button>
        </li>
      </ul>
    </>
  );
}

interface Props {
  league: League;
  day: Day;
  today: Day;
  onDay(day: Day): void;
}

export function WeekCard({ league, day, today, onDay }: Props): ReactNode {
  const [monday, thisMonday] = [mondayOf(day), mondayOf(today)];
  const title = monday === thisMonday ? 'This week' : 'The week';
  const rows = rowsOf(league, monday);
  const lines = rows.map(
    ({ person, points, place }) =>
      `${place}. ${inSentence(person.name) || 'Me'}, ${pluralize(points, 'point')}`,
  );

  function turn(by: number): void {
    const next = addDays(monday, 7 * by);
    onDay(next === thisMonday ? today : next);
  }

  return (
    <Card title={title}>
      <Pager unit="week" hasNext={monday < thisMonday} onTurn={turn}>
        {weekText(monday)}
      </Pager>
      <LeagueTable
        label={monday === thisMonday ? title : weekText(monday)}
        columns={daysOfWeek(monday).map((one) => (
          <span key={one}>
            <span aria-hidden="true">{dateText(one, { weekday: 'narrow' })}</span>
            <span className="visually-hidden">{dateText(one, { weekday: 'long' })}</span>
          </span>
        ))}
        rows={rows}
        draw={({ points }) => points}
      />
      <div className={fields.buttons}>
        <ShareButton
          name="Share week"
          look="both"
          shared={{ words: [`Arcado, ${weekText(monday)}`, ...lines].join('\n') }}
        />
      </div>
      <PastWinners thisMonday={thisMonday} />
    </Card>
  );
}
