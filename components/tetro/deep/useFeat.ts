import { useState } from 'react';
import type { PlayProps } from '@/components/table/level';
import type { TetroEvent } from '@/lib/games/tetro/events';
import { nameFeat } from '../feats';

/** The round's last placement that was worth naming, in words, for those who do not see it go by. */
export function useFeat({
  round,
  board,
}: Pick<PlayProps<unknown, unknown, TetroEvent>, 'round' | 'board'>): string | undefined {
  const [last, setLast] = useState<{ round: string; event: TetroEvent; words: string }>();
  const event = board.change?.events.find((one) => one.kind === 'scored');
  const words = event && nameFeat(event).join(' · ');
  if (words && event !== last?.event) setLast({ round: round.id, event, words });
  return last?.round === round.id ? last.words : undefined;
}
