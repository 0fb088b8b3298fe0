import { today } from '@/lib/clock';
import { hashOf } from '@/lib/engine/daily';
import type { Drill } from '@/lib/stats/drill';
import type { Player } from './player';

export const DRILLS_ADDRESS = 'level=puzzles&drills';

/** Notes today's try at a drill. A miss at a puzzle that is not yet a drill makes it one. */
export function noteDrillTry(
  player: Player,
  { game, puzzle }: Omit<Drill, 'tries'>,
  isFound: boolean,
): void {
  const tries = [{ day: today(), ...(isFound && { found: true as const }) }];
  player.put({ kind: 'drill', id: `${game}-${hashOf(puzzle)}`, game, puzzle, tries });
}
