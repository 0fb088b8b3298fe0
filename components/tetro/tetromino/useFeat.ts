import { useState } from 'react';
import type { PlayProps } from '@/components/table/levelView';
import type { TetroEvent } from '@/lib/games/tetro/events';
import { nameFeat } from '../feats';

/** The last placement in words, if it was worth naming, for those who do not see it go by. */
export function useFeat({
  round,
  board,
}: Pick<PlayProps<unknown, unknown, TetroEvent>, 'round' | 'board'>): string | undefined {
  const [last, setLast] = useState<{ round: string; events: readonly TetroEvent[] }>();
  const events = board.change?.events;
  if (events !== last?.events && events?.some(({ kind }) => kind === 'locked'))
    setLast({ round: round.id, events });
  const feat = last?.round === round.id && last.events.find((event) => event.kind === 'scored');
  return (feat && nameFeat(feat).join(' · ')) || undefined;
}
