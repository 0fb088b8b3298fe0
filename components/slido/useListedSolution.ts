import { useEffect, useEffectEvent, useLayoutEffect } from 'react';
import { create } from 'zustand';
import { createJSONStorage, persist } from 'zustand/middleware';
import { useTable } from '@/components/table/context';
import { writeAddress } from '@/lib/engine/address';
import type { Direction } from '@/lib/engine/grid';
import { type Log, logOf, roundFromLog } from '@/lib/engine/log';
import { lengthOf, type Round, stateOf, statusOf } from '@/lib/engine/round';
import type { SlidoState } from '@/lib/games/slido/classic';
import { positionsAlong } from '@/lib/games/slido/tiles';
import { practiceSaver } from '@/lib/session/saver';
import type { Answer } from '@/lib/workers/solutions';

export interface Listed {
  moves: readonly Direction[];
  /** How many of them have been made: -1 if the board has left the list. */
  done: number;
  /** A shorter solution than the one that is listed, and the way to take it. */
  shorter?: { length: number; take(): void };
}

interface Following {
  /** The query that names the typed position. */
  address?: string;
  moves?: readonly Direction[];
  /** The round so far, while it is unfinished. */
  played?: { id: string; log: Log };
}

/** The list that this tab is following. It is no result of the player's, so it lasts only as long as the tab. */
const useFollowing = create<Following>()(
  persist(() => ({}), { name: 'arcado:list', storage: createJSONStorage(() => sessionStorage) }),
);

/** The next typed position starts at its first move, even if it is the same as the last. */
export const forgetList = (): void => void useFollowing.setState({}, true);

/**
 * The first solution that a typed position gets. Somebody may be copying it to a real puzzle, so it
 * never changes by itself, and a reload comes back to it at the same step.
 */
export function useListedSolution(round: Round<SlidoState>, best?: Answer): Listed {
  const { session } = useTable();
  const address = writeAddress(round.rules, round.deal);
  const moves = useFollowing((list) => (list.address === address ? list.moves : undefined));

  const restore = useEffectEvent(() => {
    const { played } = useFollowing.getState();
    if (!moves || !played || played.id === round.id || lengthOf(round) > 0) return;
    const read = roundFromLog(round.rules, played.log, played.id);
    if ('value' in read) session.start(practiceSaver(read.value));
  });
  useLayoutEffect(() => restore(), [session]);

  useEffect(() => {
    if (session.store.getState().round !== round) return;
    const played = statusOf(round) === 'playing' ? { id: round.id, log: logOf(round) } : undefined;
    useFollowing.setState({ address, moves: moves ?? best?.moves, played });
  }, [session, address, round, moves, best]);

  const isShorter = best && moves && best.moves.length < moves.length;
  const { first, tiles } = stateOf(round);
  return {
    moves: moves ?? [],
    done: positionsAlong(first, moves ?? []).findIndex((one) => String(one) === String(tiles)),
    shorter: isShorter
      ? { length: best.moves.length, take: () => useFollowing.setState({ moves: best.moves }) }
      : undefined,
  };
}
