'use client';

import type { ReactNode } from 'react';
import { WhoIsPlaying } from '@/components/player/WhoIsPlaying';
import { useRemembered } from '@/components/stats/usePlace';
import { CardPage } from '@/components/ui/CardPage';
import { useToday } from '@/components/ui/useToday';
import { keysOfDays } from '@/lib/player/leagueEntries';
import type { Day } from '@/lib/stats/days';
import { daysOfWeek, mondayOf } from '@/lib/stats/league';
import { Arrival } from './Arrival';
import { DayCard } from './DayCard';
import { MadeCard } from './MadeCard';
import { PasteCard } from './PasteCard';
import { PeopleCard } from './PeopleCard';
import { membersIn, useLeague } from './useLeague';
import { WeekCard } from './WeekCard';

function League({ today }: { today: Day }): ReactNode {
  const [chosen, setChosen] = useRemembered<Day | null>('day', null);
  const day = chosen ?? today;
  const week = daysOfWeek(mondayOf(day));
  const league = useLeague(keysOfDays(week));
  // A teacher has a class's results, and no league.
  const madeComesFirst = league && !chosen && membersIn(league, week).length === 1;
  const onDay = (next: Day): void => setChosen(next === today ? null : next);

  return (
    <CardPage title="Friends" beside={<WhoIsPlaying />}>
      {league && (
        <>
          <Arrival />
          <PasteCard />
          {madeComesFirst && <MadeCard />}
          <DayCard league={league} day={day} today={today} onDay={onDay} />
          <WeekCard league={league} day={day} today={today} onDay={onDay} />
          {!madeComesFirst && <MadeCard />}
          <PeopleCard members={league.members} />
        </>
      )}
    </CardPage>
  );
}

/** The league. It reads only the week that is on show. */
export function Friends(): ReactNode {
  const today = useToday();
  return today ? <League today={today} /> : <CardPage title="Friends" />;
}
