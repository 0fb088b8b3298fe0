import { memo, type ReactNode } from 'react';
import { Counter } from '@/components/table/Counter';
import { averageOfLast, GIVEN_UP } from '@/lib/games/slido/averages';
import { slidoSpeed } from '@/lib/games/slido/speed';
import { clockText } from '@/lib/games/words';
import { resultsOfVariant } from '@/lib/session/judging';
import { roundsPlayed } from '@/lib/stats/variants';
import { results } from '@/lib/stores/results';

const COUNTS = [5, 12];

function averageText(average: number | undefined): string {
  if (average === undefined) return '–';
  return average === GIVEN_UP ? 'DNF' : clockText(average);
}

/** The averages at one size. A round that was left counts as given up, or a reload would hide it. */
export const Averages = memo(function Averages({ size }: { size?: number }): ReactNode {
  // Draws again whenever a result comes, in this tab or another.
  results.useRecords();
  const rounds = resultsOfVariant({ game: slidoSpeed.id, level: slidoSpeed.level, size });
  const times = roundsPlayed(rounds).map(({ outcome, score }) =>
    outcome === 'won' ? score : GIVEN_UP,
  );
  return COUNTS.map((count) => (
    <Counter key={count} name={`Average of ${count}`} width={6}>
      {averageText(averageOfLast(times, count))}
    </Counter>
  ));
});
