import { useEffect, useMemo, useState } from 'react';
import { lengthOf, type Round, stateOf, timeOf } from '@/lib/engine/round';
import type { ModernAction, ModernState } from '@/lib/games/tetro/modern';
import { clockText } from '@/lib/games/words';
import { recordRound } from '@/lib/session/judging';

type Sprint = Round<ModernState, ModernAction>;

/** The times at which a round reached each tenth row. */
export function splitsOf(round: Sprint): number[] {
  const splits: number[] = [];
  let time = 0;
  for (const { gap, state } of round.steps) {
    time += gap;
    while (state.rows >= 10 * (splits.length + 1)) splits.push(time);
  }
  return splits;
}

/** The time at the last tenth row, against the record's. */
export function useSplit(round: Sprint): string | undefined {
  const [record, setRecord] = useState<number[]>([]);
  const [id, tens, hasBegun] = [
    round.id,
    Math.floor(stateOf(round).rows / 10),
    lengthOf(round) > 0,
  ];
  const [reached, setReached] = useState({ round, tens, isNew: false });
  if (reached.round.id !== id || reached.tens !== tens)
    setReached({ round, tens, isNew: reached.round.id === id });

  useEffect(() => {
    if (!hasBegun || reached.isNew) return;
    void recordRound(reached.round, 'time').then((best) => setRecord(best ? splitsOf(best) : []));
  }, [hasBegun, reached]);

  return useMemo(() => {
    if (!reached.isNew) return;
    const time = timeOf(reached.round);
    const ahead = record[reached.tens - 1] - time;
    const against = `${(Math.abs(ahead) / 1000).toFixed(2)} s ${ahead >= 0 ? 'ahead of' : 'behind'} the record`;
    return `${reached.tens * 10} rows in ${clockText(time)}${Number.isNaN(ahead) ? '' : `, ${against}`}`;
  }, [reached, record]);
}
