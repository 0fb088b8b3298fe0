import type { Level } from '@/lib/engine/game';
import { attemptsIn } from '@/lib/player/facts';
import { ratingAfter } from '@/lib/stats/rating';
import { standingIn } from '@/lib/stats/standing';
import { useFacts, useKnownRounds } from './context';

/** Gives what the player has to show for a level: its record, its stars or their rating. */
export function useStanding(): (level: Level, size?: number) => string | undefined {
  const facts = useFacts((all) => all);
  const rounds = useKnownRounds();
  return (level, size) => {
    if (!level.hasPuzzles) return standingIn(level, rounds, size);
    const attempts = attemptsIn(facts, level.game.id);
    return attempts.length > 0 ? `Rating ${ratingAfter(attempts)}` : undefined;
  };
}
