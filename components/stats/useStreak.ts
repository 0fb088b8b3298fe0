import { useMemo } from 'react';
import { useFacts } from '@/components/player/context';
import { useToday } from '@/components/ui/useToday';
import { dailyWinsIn, type Facts } from '@/lib/player/facts';
import { type Day, offsetAt } from '@/lib/stats/days';
import { type Streaks, streaksOf } from '@/lib/stats/streak';

function streaksOn(day: Day | null, facts: Facts): Streaks {
  const at = Date.now();
  return day
    ? streaksOf(dailyWinsIn(facts), { day, at, offset: offsetAt(at) })
    : { current: 0, best: 0 };
}

/** How many dates in a row have had a daily won. */
export function useStreak(): Streaks {
  const [day, facts] = [useToday(), useFacts((all) => all)];
  return useMemo(() => streaksOn(day, facts), [day, facts]);
}
