import { useMemo } from 'react';
import { useFacts } from '@/components/player/context';
import { attemptsIn } from '@/lib/player/facts';
import type { Attempt } from '@/lib/stats/attempts';

export function useAttempts(game: string): Attempt[] {
  const facts = useFacts((all) => all);
  return useMemo(() => attemptsIn(facts, game), [facts, game]);
}
