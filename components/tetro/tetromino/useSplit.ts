import { useEffect, useMemo, useState } from 'react';
import { usePlayer } from '@/components/player/context';
import { lengthOf, type Round, stateOf, stepsOf, timeOf } from '@/lib/engine/round';
import { clockText, gapText } from '@/lib/engine/scores';
import type { ModernAction, ModernState } from '@/lib/games/tetro/modern';
import { factIn, keyOf } from '@/lib/player/facts';
import type { Player } from '@/lib/player/player';
import { replaySaved } from '@/lib/session/results';
import { variantOf } from '@/lib/stats/grading';
import { ranked } from '@/lib/stats/records';
import { ofVariant } from '@/lib/stats/result';

type Sprint = Round<ModernState, ModernAction>;

/** The times at which a round reached each tenth row. */
function splitsOf(round: Sprint): number[] {
  const splits: number[] = [];
  let time = 0;
  for (const { gap, state } of stepsOf(round)) {
    time += gap;
    while (state.rows >= 10 * (splits.length + 1)) splits.push(time);
  }
  return splits;
}

/** The splits of the record that a round is played against, if its moves can be read. */
async function recordSplits(player: Player, round: Sprint): Promise<number[]> {
  const [record] = ranked(ofVariant(player.all('round'), variantOf(round)), 'time');
  if (!record) return [];
  const saved = factIn(await player.lookUp([keyOf(record)]), 'round', record.id) ?? record;
  const read = replaySaved(round.rules, saved);
  return 'value' in read ? splitsOf(read.value) : [];
}

/** The time at the last tenth row, against the record's. */
export function useSplit(round: Sprint): string | undefined {
  const player = usePlayer();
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
    void recordSplits(player, reached.round).then(setRecord);
  }, [player, hasBegun, reached]);

  return useMemo(() => {
    if (!reached.isNew) return;
    const time = timeOf(reached.round);
    const ahead = record[reached.tens - 1] - time;
    const against = `${gapText(time, record[reached.tens - 1])} ${ahead >= 0 ? 'ahead of' : 'behind'} the record`;
    return `${reached.tens * 10} rows in ${clockText(time)}${Number.isNaN(ahead) ? '' : `, ${against}`}`;
  }, [reached, record]);
}
