import { useKnownRounds } from '@/components/player/context';
import type { Result } from '@/lib/stats/result';

/** Whether a result is a loss, and the only one of its game among the player's latest rounds. */
export function useIsFirstLoss({ id, game, outcome }: Result): boolean {
  const others = useKnownRounds().filter((round) => round.game === game && round.id !== id);
  return outcome === 'lost' && others.every((round) => round.outcome !== 'lost');
}
