import { useMemo } from 'react';
import { GAMES } from '@/lib/games/catalog';
import { bests } from '@/lib/stores/bests';
import type { Result } from '@/lib/storage/result';
import { results } from '@/lib/stores/results';
import { roundsPlayed, statsOf, type VariantStats } from '@/lib/stats/variants';

export function useStats(): { rounds: Result[]; variants: VariantStats[] } {
  const allResults = results.useRecords(({ records }) => records);
  const allBests = bests.useRecords(({ records }) => records);
  return useMemo(() => {
    const rounds = roundsPlayed(allResults);
    return { rounds, variants: GAMES.flatMap((game) => statsOf(game, rounds, allBests)) };
  }, [allResults, allBests]);
}
