import { createStore, type StoreApi } from 'zustand';
import type { Request } from '@/lib/engine/address';
import { type Game, LONGEST_TIMED_GAP } from '@/lib/engine/game';
import { play, redo, rewound, type Round, stateOf, statusOf, undo } from '@/lib/engine/round';
import { raiseBest } from './bests';
import { hasWonDaily } from './dailies';
import { dealRound, markSeen } from './dealer';
import { results } from './results';
import {
  displaceRivals,
  finishRound,
  reportOtherRules,
  restoreRound,
  type Save,
  saveRound,
  withSavedHelp,
} from './saves';

/** How the board came to be as it is, for animations to start from. */
export interface Change<State = unknown, Action = unknown> {
  from: State;
  /** Absent if it was no single step forward, as with an undo. */
  action?: Action;
}

export interface SessionState {
  round: Round;
  /** A finished round being watched, rewound to the step on show. It covers `round` until closed. */
  replay: Round | null;
  change: Change | null;
  /** The round that ended last. */
  last: Round | null;
  /** Something to tell the player, until their next move. */
  note?: string;
}

/** What a board may do to its round. */
export interface Controls<Action = unknown> {
  /** Says whether the rules allowed the action. */
  act(action: Action): boolean;
  /** Marks the round as played with help. */
  assist(): void;
  undo(): void;
  redo(): void;
  /** Deals an ordinary random round at the same level and size. */
  next(): void;
}

export interface Session extends Controls {
  store: StoreApi<SessionState>;
  resume(save: Save): void;
  /** Starts a round's replay, or closes the replay if given null. */
  watch(round: Round | null): void;
  seek(position: number): void;
  /** Sets the note, or clears it. */
  tell(note?: string): void;
}

function changeBetween(before: Round, after: Round): Change {
  const forward = after.steps.length === before.steps.length + 1;
  return { from: stateOf(before), action: forward ? after.steps.at(-1)?.action : undefined };
}

function dailyNote({ game, deal: { daily } }: Round): string | undefined {
  if (daily && hasWonDaily(results.all(), game.id, daily))
    return 'You have already won this daily. It counts once.';
}

/**
 * One visit to a game's address: the round on the table, and what becomes of it.
 * @param onMoveOn Called when the table no longer shows what the address asked for.
 */
export function createSession(
  game: Game,
  request: Request,
  onMoveOn: (round: Round) => void,
): Session {
  let lastActedAt = 0;
  let watchingSince = 0;

  function laid(round: Round): Omit<SessionState, 'last'> {
    lastActedAt = performance.now();
    return { round, replay: null, change: null, note: dailyNote(round) };
  }

  reportOtherRules(game);
  const first = laid(dealRound(game, request.deal));
  const note = request.problem ? `That link could not be used. ${request.problem}` : first.note;
  const store = createStore<SessionState>(() => ({ ...first, note, last: null }));
  const { getState: get, setState: set } = store;

  /** Storage comes before drawing, so that closing the tab on the alert loses nothing. */
  function moveTo(moved: Round | null): boolean {
    const { round: before, replay, last, note } = get();
    if (!moved || replay) return false;
    const round = withSavedHelp(moved);
    const status = statusOf(round);
    if (before.steps.length === 0) displaceRivals(round);
    if (status === 'playing') saveRound(round);
    else finishRound(round, status);
    if (round.game.endless) raiseBest(round);

    const change = changeBetween(before, round);
    const byItself = change.action !== undefined && round.game.isAutomatic?.(change.action);
    set({
      round,
      change,
      last: status === 'playing' ? last : round,
      note: byItself ? note : undefined,
    });
    return true;
  }

  return {
    store,
    undo: () => moveTo(undo(get().round)),
    redo: () => moveTo(redo(get().round)),
    tell: (note) => set({ note }),

    act(action) {
      const { round } = get();
      const now = performance.now();
      // A timed round's clock starts with its first action, and a pause adds one gap at most.
      const longest = !round.game.timed ? Infinity : round.steps.length > 0 ? LONGEST_TIMED_GAP : 0;
      const acted = moveTo(play(round, action, Math.min(Math.round(now - lastActedAt), longest)));
      if (acted) lastActedAt = now;
      return acted;
    },

    assist() {
      set({ round: { ...get().round, assisted: true }, note: undefined });
      saveRound(get().round);
    },

    next() {
      const round = withSavedHelp(get().round);
      if (round.game.endless && round.steps.length > 0 && !get().replay) {
        finishRound(round, 'ended');
        set({ last: { ...round, undone: [] } });
      }
      // It may have been resumed, or another tab may have dealt since.
      markSeen(round);
      set(laid(dealRound(round.game, { size: round.deal.size })));
      onMoveOn(get().round);
    },

    resume(save) {
      const round = restoreRound(get().round.game, save);
      if (!round) return;
      set({ ...laid(round), last: null });
      onMoveOn(round);
    },

    watch(round) {
      // Time spent watching is no part of the round underneath.
      const now = performance.now();
      if (get().replay) lastActedAt += now - watchingSince;
      watchingSince = now;
      set({ replay: round && rewound(round, 0), change: null, note: undefined });
      if (!round) onMoveOn(get().round);
    },

    seek(position) {
      const before = get().replay;
      if (!before) return;
      const replay = rewound(before, position);
      set({ replay, change: changeBetween(before, replay) });
    },
  };
}
