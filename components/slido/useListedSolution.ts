import { useState } from 'react';
import type { Direction } from '@/lib/engine/grid';
import type { Answer } from '@/lib/solver/cache';

export interface Listed {
  moves: readonly Direction[];
  /** A shorter solution than the one that is listed, and the way to take it. */
  shorter?: { length: number; take(): void };
}

/** The first solution that a round gets. Somebody may be reading it out, so it never changes by itself. */
export function useListedSolution(round: string, best?: Answer): Listed {
  const [listed, setListed] = useState<{ round: string; moves: readonly Direction[] }>();
  const take = (): void => best && setListed({ round, moves: best.moves });
  if (listed?.round !== round) take();
  const moves = listed?.round === round ? listed.moves : [];
  return {
    moves,
    shorter:
      best && best.moves.length < moves.length ? { length: best.moves.length, take } : undefined,
  };
}
