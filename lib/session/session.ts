import { createStore, type StoreApi } from 'zustand';
import { anotherLike } from '@/lib/engine/address';
import type { Deal, Game } from '@/lib/engine/game';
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
import type { Clock } from './clock';
import type { Playback } from './playback';
import { type Cancel, createScheduler } from './scheduler';
import { changeBetween, type Shown } from './shown';

/** Where a session's rounds come from, and what is told of all that becomes of them. */
export interface Keeper {
  deal(game: Game, wanted: Partial<Deal>): Round;
  /** Null if the save cannot be played again. */
  restore(game: Game, id: string): Round | null;
  /** Stores a round that has changed, and gives it back with whatever storage knew of it. */
  keep(round: Round): Round;
  /** The player is moving on from this round. */
  retire(round: Round): void;
  /** What the player should know of a round as it is laid on the table. */
  noteOn(round: Round): string | undefined;
}

export interface SessionState extends Shown {
  paused: boolean;
  /** The player asks for each action that can wait. */
  stepwise: boolean;
  /** The round is over, and its last move has been seen. */
  finished: boolean;
  /** The round that ended last. */
  last: Round | null;
  /** A round being watched. It covers the table's own until it is closed. */
  playback: Playback | null;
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
  /** Runs a task after this long on the round's clock, in its order among the round's own. */
  after(ms: number, task: () => void): Cancel;
  /** Deals an ordinary random round of the same kind. */
  next(): void;
}

export interface Session extends Controls {
  store: StoreApi<SessionState>;
  resume(id: string): void;
  watch(playback: Playback | null): void;
  /** The picture has come to rest. */
  settled(): void;
  /** Sets the note, or clears it. */
  tell(note?: string): void;
  /** The player has left the page. */
  close(): void;
}

export interface Surroundings {
  clock: Clock;
  keeper: Keeper;
  /** Called when the table no longer shows what it was opened for. */
  onMoveOn(round: Round): void;
}

/** One visit to a level: the round on the table, its clock, and what becomes of it. */
export function createSession(
  game: Game,
  wanted: Partial<Deal>,
  { clock, keeper, onMoveOn }: Surroundings,
): Session {
  const scheduler = createScheduler(clock);
  const store = createStore<SessionState>(() => ({
    ...laid(keeper.deal(game, wanted)),
    last: null,
  }));
  const get = store.getState;
  let waiting: { beat: string; cancel: Cancel } | undefined;

  function laid(round: Round): Omit<SessionState, 'last'> {
    scheduler.reset(timeOf(round));
    return {
      round,
      change: null,
      awaitsPicture: false,
      paused: typeof game.due?.(stateOf(round))?.after === 'number',
      stepwise: true,
      finished: false,
      playback: null,
      note: keeper.noteOn(round),
    };
  }

  function lay(round: Round, last: Round | null): void {
    get().playback?.pause();
    waiting = undefined;
    set({ ...laid(round), last });
    onMoveOn(round);
  }

  /** Every change goes through here, so the clock and the wait for what is due always match it. */
  function set(changes: Partial<SessionState>): void {
    const state = { ...get(), ...changes };
    const { round, paused, playback, stepwise, finished } = state;
    const playing = statusOf(round) === 'playing';
    const begun = lengthOf(round) > 0 || !game.startsOnMove;
    scheduler.run(playing && begun && !paused && !playback);

    const due = playing ? game.due?.(stateOf(round)) : null;
    const wait = playing ? !(due?.canWait && stepwise) && due?.after : !finished && 'settled';
    const beat = `${wait} ${due?.beat}`;
    if (beat !== waiting?.beat) {
      waiting?.cancel();
      waiting = wait ? { beat, cancel: scheduler.after(wait, onDue) } : undefined;
    }
    store.setState({ ...state, awaitsPicture: wait === 'settled' });
  }

  function onDue(): void {
    const { round } = get();
    waiting = undefined;
    if (statusOf(round) !== 'playing') set({ finished: true });
    else moveTo(played(game.due!(stateOf(round))!.action), {});
  }

  function played(action: unknown): Round | null {
    const { round } = get();
    return play(round, action, Math.max(0, Math.round(scheduler.now()) - timeOf(round)));
  }

  /** Storage comes before drawing, so that closing the tab on the alert loses nothing. */
  function moveTo(moved: Round | null, changes: Partial<SessionState>): boolean {
    const { round: before, playback, paused, last } = get();
    if (!moved || playback || paused) return false;
    const round = keeper.keep(moved);
    const change = changeBetween(before, round);
    set({ round, change, last: statusOf(round) === 'playing' ? last : round, ...changes });
    return true;
  }

  set({});
  return {
    store,
    after: scheduler.after,
    settled: scheduler.settle,
    undo: () => moveTo(undo(get().round), { note: undefined }),
    redo: () => moveTo(redo(get().round), { note: undefined }),
    assist: () => set({ round: keeper.keep(withHelp(get().round)), note: undefined }),
    tell: (note) => set({ note }),

    act(action, stepwise = false) {
      scheduler.catchUp();
      return moveTo(played(action), { stepwise, note: undefined });
    },

    pause(paused) {
      scheduler.catchUp();
      const { round } = get();
      set({ paused: paused && lengthOf(round) > 0 && statusOf(round) === 'playing' });
    },

    next() {
      const { round, last, playback } = get();
      const ends = game.endless && lengthOf(round) > 0 && !playback;
      if (!playback) keeper.retire(round);
      lay(keeper.deal(game, anotherLike(game, round.deal)), ends ? round : last);
    },

    resume(id) {
      const round = keeper.restore(game, id);
      if (round) lay(round, null);
    },

    watch(playback) {
      get().playback?.pause();
      set({ playback, change: null, note: undefined });
      if (playback) playback.play();
      else onMoveOn(get().round);
    },

    close() {
      get().playback?.pause();
      scheduler.run(false);
    },
  };
}
