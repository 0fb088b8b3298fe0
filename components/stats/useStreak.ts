import { useMemo } from 'react';
import { useToday } from '@/components/ui/useToday';
import { runsOf, streakNow } from '@/lib/stats/streak';
import { results } from '@/lib/stores/results';
import { latestSummary, summaries } from '@/lib/stores/summary';

/** How many dates in a row have had a daily won. */
export function useStreak(): number {
  const journal = results.useRecords(({ records }) => records);
  const earlier = summaries.useRecords(({ records }) => latestSummary(records)?.run);
  const runs = useMemo(() => runsOf(Object.values(journal), earlier), [journal, earlier]);
  return useToday() ? streakNow(runs) : 0;
}
