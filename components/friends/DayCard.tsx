import type { ReactNode } from 'react';
import { ShareToday } from '@/components/dashboard/ShareToday';
import { useKnownRounds } from '@/components/player/context';
import { Card } from '@/components/ui/CardPage';
import { dateText } from '@/components/ui/dates';
import fields from '@/components/ui/Field.module.css';
import { GAMES } from '@/lib/games/catalog';
import { MOST_DAYS_AHEAD } from '@/lib/links/readDaily';
import { dailiesOn, isDone, todayOf } from '@/lib/stats/dailies';
import { addDays, type Day } from '@/lib/stats/days';
import { daysOfWeek, dayTable, mondayOf } from '@/lib/stats/league';
import styles from './Friends.module.css';
import { LeagueTable } from './LeagueTable';
import { Pager } from './Pager';
import { RoundCell } from './RoundCell';
import { type League, membersIn } from './useLeague';

interface Props {
  league: League;
  day: Day;
  today: Day;
  onDay(day: Day): void;
}

export function DayCard({ league, day, today, onDay }: Props): ReactNode {
  const date = dateText(day, { weekday: 'long', day: 'numeric', month: 'long' });
  const title = day === today ? 'Today' : 'The day';
  const hasPlayed = dailiesOn(today, GAMES, useKnownRounds()).some(isDone);
  // A friend in another time zone may have played a date that has not begun here.
  const hasLater = league.entries.some(({ daily }) => daily && daily > day);
  return (
    <Card title={title}>
      <Pager
        unit="day"
        hasNext={day < today || (hasLater && day < addDays(today, MOST_DAYS_AHEAD))}
        onTurn={(by) => onDay(addDays(day, by))}
      >
        {date}
      </Pager>
      <LeagueTable
        label={day === today ? title : date}
        columns={GAMES.map((game) => (
          <span key={game.id}>
            {game.name} <small>{todayOf(game).level.measure}</small>
          </span>
        ))}
        rows={dayTable(day, membersIn(league, daysOfWeek(mondayOf(day))), league.entries)}
        draw={(cell, member) => <RoundCell cell={cell} member={member} />}
      />
      <details>
        <summary className={styles.summary}>How points are scored</summary>
        <small>
          A star is a point, and the best unaided round scores one more. Only a first try, on its
          own day, counts. Press a round to race or watch it.
        </small>
      </details>
      {day === today && hasPlayed && (
        <div className={fields.buttons}>
          <ShareToday day={today} look="both" />
        </div>
      )}
    </Card>
  );
}
