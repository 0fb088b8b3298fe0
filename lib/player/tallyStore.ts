import { createStore, type Mutate, type StoreApi } from 'zustand';
import { persist } from 'zustand/middleware';
import { tallyIn } from './facts';
import type { Player } from './player';
import { fetchScore } from './startingScore';
import { afterReset, NEW_TALLY, type Tally } from './tally';

interface TallyState {
  tally: Tally;
  /** Why the bundled score stands in for the fetched one, if it does. */
  problem?: string;
  /** Fetches the starting score if the count has none. */
  start(): Promise<void>;
  reset(): Promise<void>;
}

export type TallyStore = Mutate<
  StoreApi<TallyState>,
  [['zustand/persist', Pick<TallyState, 'tally'>]]
>;

/**
 * The count of games won. It persists in the player's journal, which merges each write with what
 * other tabs have written. Call `persist.rehydrate` when the player's facts change.
 */
export function createTallyStore(player: Player): TallyStore {
  function stored(): Tally {
    player.reload();
    return tallyIn(player.facts.getState());
  }

  return createStore<TallyState>()(
    persist(
      (set, get) => ({
        tally: NEW_TALLY,
        async start() {
          if (stored().start !== null) return;
          const { score, problem } = await fetchScore();
          // Another tab may have fetched it meanwhile.
          if (stored().start === null) set({ tally: { ...stored(), start: score }, problem });
        },
        reset() {
          set({ tally: afterReset(stored()) });
          return get().start();
        },
      }),
      {
        name: 'tally',
        partialize: ({ tally }) => ({ tally }),
        storage: {
          getItem: () => ({ state: { tally: tallyIn(player.facts.getState()) } }),
          // A win reaches the stored tally with its round, when that is archived.
          setItem: (_, { state }) => player.put({ ...state.tally, counted: '' }),
          removeItem: () => player.put(afterReset(stored())),
        },
      },
    ),
  );
}
