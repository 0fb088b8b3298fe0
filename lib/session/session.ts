import { createStore, type StoreApi } from 'zustand';
import { anotherLike } from '@/lib/engine/address';
import type { Deal } from '@/lib/engine/game';
import {
  lengthOf,
  play,
  redo,
  type Round,
  stateOf,
  statusOf,
  timeOf,
  undo,
  withHelp,
} from '@/lib/engine/round';
import type { Result } from '@/lib/storage/result';
import type { Clock } from './clock';

import { type Cancel, createScheduler } from './scheduler';
import { changeBetween, type Shown } from './shown';

/** One round's place in storage. */
export interface Seat {
  round: Round;
  /** What its clock read when it was last kept. */
  time: number;
  /** What the player should know as it is laid on the table. */
  note?: string;
  practice?: boolean;
  /** Whether another tab has moved in this round since this one did. */
  isBehind(): boolean;
  /** Stores the round, and gives it back with whatever storage knew, and its result if it is over. */
  keep(round: Round, time: number): { round: Round; result?: Result };
  /** The player is moving on, which ends some rounds. */
  leave(round: Round): Result | undefined;
}

/** Where a session's rounds come from. */
export interface Keeper {
  deal(wanted: Partial<Deal>, after: Round): Seat;
  /** Null if the save has gone, or cannot be played again. */
  restore(id: string): Seat | null;
}

export interface Ending {
  result: Result;
  /** Null for a round of the history whose moves are no longer kept. */
  round: Round | null;
  practice?: boolean;
  /** It was opened from the history, and did not end in this visit. */
  past?: boolean;
}

export interface Watching {
  round: Round;
  /** A round to play beside it. */
  rival?: Round;
}

export interface SessionState extends Shown {
  paused: boolean;
  /** The round's clock is going. */
  running: boolean;
  /** The player asks for each action that can wait. */
  stepwise: boolean;
  /** Another tab has gone on with this round, so it takes no moves here. */
  behind: boolean;
  /** The round is over, and its last move has been seen. */
  finished: boolean;
  /** The round that ended last, until the next one's first move. */
  last: Ending | null;
  /** These two cover the table's own round, and stop its clock, until they are closed. */
  card: Ending | null;
  watching: Watching | null;
  /** Something to tell the player, until their next move. */
  note?: string;
}

/** What a level's screen may do to its round. */
export interface Controls<Action = unknown> {
  /** Says whether the action was allowed. */
  act(action: Action, stepwise?: boolean): boolean;
  /** Marks the round as played with help. */
  assist(): void;
  undo(): void;
  redo(): void;
  pause(paused: boolean): void;
  /** What the round's clock reads. */
  now(): number;
  /** Runs a task after this long on the round's clock, in its order among the round's own. */
  after(ms: number, task: () => void): Cancel;
  /** Runs an input's task at the moment that it was given, however late the page heard of it. */
  asAt(moment: number, task: () => void): void;
  /** Deals an ordinary random round of the same kind. */
  next(): void;
}

export interface Session extends Controls {
  store: StoreApi<SessionState>;
  resume(id: string): void;
  /** Lays another round of this level on the table. */
  sit(seat: Seat): void;
  showCard(ending: Ending | null): void;
  watch(watching: Watching | null): void;
  /** The picture has come to rest. */
  settled(): void;
  /** Sets the note, or clears it. */
  tell(note?: string): void;
  /** The page is hidden or left, or is back. The clock stops meanwhile, and its time is kept. */
  away(away: boolean): void;
  /** Storage has changed, perhaps by another tab's move. */
  check(): void;
}

export interface Surroundings {
  clock: Clock;
  keeper: Keeper;
  /** Called when the table no longer shows what it was opened for. */
  onMoveOn(round: Round): void;
}

/** One visit to a level: the round on the table, its clock, and what becomes of it. */
export function createSession(first: Seat, { clock, keeper, onMoveOn }: Surroundings): Session {
  const { game } = first.round;
  const scheduler = createScheduler(clock);
  let seat = first;
  let isAway = false;
  let waiting: { beat: string; cancel: Cancel } | undefined;
  const store = createStore<SessionState>(() => ({ ...laid(first), last: null }));
  const get = store.getState;
  const now = (): number => Math.round(scheduler.now());

  function laid({ round, time, note }: Seat): Omit<SessionState, 'last'> {
    scheduler.reset(time);
    waiting = undefined;
    return {
      round,
      note,
      change: null,
      awaitsPicture: false,
      paused: typeof game.due?.(stateOf(round))?.after === 'number',
      running: false,
      stepwise: true,
      behind: false,
      finished: statusOf(round) !== 'playing',
      card: null,
      watching: null,
    };
  }

  function lay(next: Seat, last: Ending | null): void {
    seat = next;
    set({ ...laid(next), last });
    onMoveOn(next.round);
  }

  /** Every change goes through here, so the clock and the wait for what is due always match it. */
  function set(changes: Partial<SessionState>): void {
    const state = { ...get(), ...changes };
    const { round, paused, card, watching, behind, stepwise, finished } = state;
    const playing = statusOf(round) === 'playing';
    const begun = lengthOf(round) > 0 || !game.startsOnMove;
    const running = playing && begun && !(paused || card || watching || behind || isAway);
    scheduler.run(running);

    const due = playing ? game.due?.(stateOf(round)) : null;
    const wait = playing ? !(due?.canWait && stepwise) && due?.after : !finished && 'settled';
    const beat = `${wait} ${due?.beat}`;
    if (beat !== waiting?.beat) {
      waiting?.cancel();
      waiting = wait ? { beat, cancel: scheduler.after(wait, onDue) } : undefined;
    }
    store.setState({ ...state, running, awaitsPicture: wait === 'settled' });
  }

  function onDue(): void {
    const { round } = get();
    waiting = undefined;
    if (statusOf(round) !== 'playing') set({ finished: true });
    else moveTo(played(game.due!(stateOf(round))!.action), {});
  }

  function played(action: unknown): Round | null {
    const { round } = get();
    return play(round, action, Math.max(0, now() - timeOf(round)));
  }

  function canChange(): boolean {
    const { round, watching, behind } = get();
    if (watching || behind || statusOf(round) !== 'playing') return false;
    if (seat.isBehind()) set({ behind: true });
    return !get().behind;
  }

  /** Storage comes before drawing, so that closing the tab on the alert loses nothing. */
  function moveTo(moved: Round | null, changes: Partial<SessionState>): boolean {
    const { round: before, paused, card } = get();
    if (!moved || paused || card || !canChange()) return false;
    const { round, result } = seat.keep(moved, now());
    const last = result ? { result, round, practice: seat.practice } : null;
    set({ round, change: changeBetween(before, round), last, ...changes });
    return true;
  }

  set({});
  return {
    store,
    now,
    after: scheduler.after,
    asAt: scheduler.asAt,
    settled: scheduler.settle,
    check: () => void canChange(),
    undo: () => moveTo(undo(get().round), { note: undefined }),
    redo: () => moveTo(redo(get().round), { note: undefined }),
    tell: (note) => set({ note }),

    act(action, stepwise = false) {
      scheduler.catchUp();
      const moved = moveTo(played(action), { stepwise, note: undefined });
      // Whatever the move made due at once is done before it is drawn.
      scheduler.catchUp();
      return moved;
    },

    assist() {
      if (canChange())
        set({ round: seat.keep(withHelp(get().round), now()).round, note: undefined });
    },

    pause(paused) {
      scheduler.catchUp();
      const { round } = get();
      set({ paused: paused && lengthOf(round) > 0 && statusOf(round) === 'playing' });
    },

    next() {
      const { round, last } = get();
      const result = canChange() ? seat.leave(round) : undefined;
      const seen = get().card ? null : last;
      lay(keeper.deal(anotherLike(game, round.deal), round), result ? { result, round } : seen);
    },

    resume(id) {
      const restored = keeper.restore(id);
      if (restored) lay(restored, null);
    },

    sit: (next) => lay(next, null),
    showCard: (card) => set({ card, last: card ?? get().last }),

    watch(watching) {
      set({ watching, change: null, note: undefined });
      if (!watching && !get().last) onMoveOn(get().round);
    },

    away(away) {
      isAway = away;
      set({});

      if (away && canChange()) seat.keep(get().round, now());
    },
  };
}
