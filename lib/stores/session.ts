import { createStore, type StoreApi } from 'zustand';
import type { Request } from '@/lib/engine/address';
import type { Game } from '@/lib/engine/game';
import { play, type Round, stateOf, statusOf } from '@/lib/engine/round';
import { raiseBest } from './bests';
import { dealRound } from './dealer';
import { recordResult } from './tally';

/** How the board came to be as it is, for animations to start from. */
export interface Change<State = unknown, Action = unknown> {
  from: State;
  action: Action;
}

export interface SessionState {
  round: Round;
  change: Change | null;
  /** The round that ended last. */
  last: Round | null;
  /** Why the link that opened this round was not followed. */
  problem?: string;
}

/** What a board may do to its round. */
export interface Controls<Action = unknown> {
  /** Says whether the rules allowed the action. */
  act(action: Action): boolean;
  /** Marks the round as played with help. */
  assist(): void;
  /** Deals an ordinary random round at the same level and size. */
  next(): void;
}

export interface Session extends Controls {
  store: StoreApi<SessionState>;
  open(game: Game, request: Request): void;
}

/** One visit to a game's page: the round on the table, and what becomes of it. */
export function createSession(
  game: Game,
  request: Request,
  onNext: (round: Round) => void,
): Session {
  let lastActedAt = 0;

  function deal(game: Game, { deal, problem }: Request): Omit<SessionState, 'last'> {
    lastActedAt = performance.now();
    return { round: dealRound(game, deal), change: null, problem };
  }

  const store = createStore<SessionState>(() => ({ ...deal(game, request), last: null }));
  const { getState: get, setState: set } = store;

  return {
    store,
    open: (game, request) => set({ ...deal(game, request), last: null }),

    next() {
      const { round } = get();
      set(deal(round.game, { deal: { size: round.deal.size } }));
      onNext(get().round);
    },

    act(action) {
      const before = get().round;
      const now = performance.now();
      const round = play(before, action, Math.round(now - lastActedAt));
      if (!round) return false;
      lastActedAt = now;

      const status = statusOf(round);
      // Stored before anything is drawn, so that closing the tab on the alert loses nothing.
      if (status !== 'playing') recordResult(round, status);
      if (round.game.endless) raiseBest(round);
      set({
        round,
        change: { from: stateOf(before), action },
        last: status === 'playing' ? get().last : round,
        problem: undefined,
      });
      return true;
    },

    assist: () => set({ round: { ...get().round, assisted: true } }),
  };
}
