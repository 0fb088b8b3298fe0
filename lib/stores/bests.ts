import { variantKey } from '@/lib/engine/game';
import { type Round, scoreOf } from '@/lib/engine/round';
import { Count, createRecordStore } from './records';

/** The best score of each endless level and size. Such a round has no end at which to save it. */
export const bests = createRecordStore('best', Count);

export function bestKey({ game, deal }: Round): string {
  return variantKey(game.id, game.level, deal.size);
}

export function raiseBest(round: Round): void {
  const [key, score] = [bestKey(round), scoreOf(round)];
  if (!round.assisted && score > (bests.all()[key] ?? 0)) bests.put(key, score);
}
