import { createStore } from 'zustand';
import { anotherLike } from '@/lib/engine/address';
import {
  lengthOf,
  play,
  redo,
  rewound,
  type Round,
  stateOf,
  statusOf,
  timeOf,
  undo,
  withHelp,
} from '@/lib/engine/round';
import type { Clock } from './clock';
import { endRound, type Page } from './ending';
import type { Rounds } from './rounds';
import type { Saver } from './saver';
import { type Cancel, createScheduler } from './scheduler';
import { changeBetween } from './boardState';
import type { Ending, Session, SessionState } from './sessionTypes';

/** A round that is only being started, and not yet played, leaves the last result on show for this long. */
const LAST_RESULT_MS = 4000;

export interface SessionOptions {
  clock: Clock;
  rounds: Pick<Rounds, 'deal' | 'resume' | 'markWatched'>;
  /** Called when the table no longer shows what it was opened for. */
  onMoveOn(round: Round): void;
}

/** One visit to a level: the round on the table, its clock, and what becomes of it. It starts away. */
export function createSession(first: Saver, { clock, rounds, onMoveOn }: SessionOptions): Session {
  const { rules } = first.round;
  const scheduler = createScheduler(clock);
  let saver = first;
  let isAway = true;
  let page: Page | undefined;
  let keepsLastUntil = 0;
  let waiting: { restartKey: string; cancel: Cancel } | undefined;
  const store = createStore<SessionState>(() => ({ ...stateAtStart(first), last: null }));
  const get = store.getState;
  const now = (): number => Math.round(scheduler.now());

  function stateAtStart({ round, time, note, rival, practice }: Saver): Omit<SessionState, 'last'> {
    scheduler.reset(time);
    waiting = undefined;
    return {
      round,
      rival,
      note,
      practice: Boolean(practice) && statusOf(round) === 'playing',
      change: null,
      awaitsAnimation: false,
      paused: typeof rules.due(stateOf(round))?.after === 'number',
      running: false,
      stepwise: true,
      concealed: false,
      behind: false,
      finished: statusOf(round) !== 'playing',
      card: null,
      hasShownCard: false,
      watching: null,
    };
  }

  function start(next: Saver, last: Ending | null): void {
    saver = next;
    keepsLastUntil = 0;
    set({ ...stateAtStart(next), last });
    onMoveOn(next.round);
  }

  /** Every change goes through here, so the clock and the wait for what is due always match it. */
  function set(changes: Partial<SessionState>): void {
    const state = { ...get(), ...changes };
    const { round, paused, card, watching, behind, stepwise, finished } = state;
    const playing = statusOf(round) === 'playing';
    const begun = lengthOf(round) > 0 || !rules.startsOnMove;
    const isStopped = playing && begun && Boolean(paused || card || watching || behind);
    const running = playing && begun && !isStopped && !isAway;
    const concealed = isStopped && rules.level.isTimed;
    scheduler.run(running);
    if (running) saver.show(round, now());

    const due = playing ? rules.due(stateOf(round)) : null;
    const wait = playing ? !(due?.canWait && stepwise) && due?.after : !finished && 'settled';
    const restartKey = `${wait} ${due?.restartKey}`;
    if (restartKey !== waiting?.restartKey) {
      waiting?.cancel();
      waiting = wait ? { restartKey, cancel: scheduler.after(wait, onDue) } : undefined;
    }
    store.setState({ ...state, running, concealed, awaitsAnimation: wait === 'settled' });
  }

  function onDue(): void {
    const { round } = get();
    waiting = undefined;
    if (statusOf(round) !== 'playing') void finish();
    else moveTo(() => played(rules.due!(stateOf(round))!.action), {});
  }

  async function finish(): Promise<void> {
    set({ finished: true });
    const { round, rival, last } = get();
    const connected = page;
    if (!connected) return;
    const isCurrent = (): boolean => page === connected && get().round === round;
    const next = await endRound(round, {
      page: connected,
      clock,
      isCurrent,
      isRace: Boolean(rival),
    });
    if (next === 'card') session.showCard(last);
    else if (next) session.next();
  }

  function played(action: unknown): Round | null {
    const { round } = get();
    return play(round, action, Math.max(0, now() - timeOf(round)));
  }

  function canChange(): boolean {
    const { round, watching, behind } = get();
    if (watching || behind || statusOf(round) !== 'playing') return false;
    const stored = saver.check();
    // All the time that the deal was on show counts, in whichever tab.
    if (stored.isBehind) {
      set({ behind: true });
      saver.saveClock(round, now());
    } else if (stored.time > now()) scheduler.skipTo(stored.time);
    return !stored.isBehind;
  }

  /** Storage comes before drawing, so that closing the tab on the alert loses nothing. */
  function moveTo(move: () => Round | null, changes: Partial<SessionState>): boolean {
    const { round: before, rival, paused, card } = get();
    const moved = !paused && !card && canChange() && move();
    if (!moved) return false;
    const { round, result } = saver.save(moved, now());
    const earlier = now() < keepsLastUntil ? get().last : null;
    const last = result ? { result, round, rival, practice: saver.practice } : earlier;
    set({ round, change: changeBetween(before, round), last, ...changes });
    return true;
  }

  const session: Session = {
    store,
    now,
    after: scheduler.after,
    asAt: scheduler.asAt,
    settled: scheduler.settle,
    check: () => void canChange(),
    undo: () => moveTo(() => undo(get().round), { note: undefined }),
    redo: () => moveTo(() => redo(get().round), { note: undefined }),
    takeBack: (length) => moveTo(() => withHelp(rewound(get().round, length)), {}),
    setNote: (note) => set({ note }),

    act(action, stepwise = false) {
      scheduler.catchUp();
      if (rules.isOpening(action)) keepsLastUntil = LAST_RESULT_MS;
      const moved = moveTo(() => played(action), { stepwise, note: undefined });
      // Whatever the move made due at once is done before it is drawn.
      scheduler.catchUp();
      return moved;
    },

    assist() {
      if (!canChange()) return;
      const round = withHelp(get().round);
      saver.saveClock(round, now());
      set({ round, note: undefined });
    },

    pause(paused) {
      scheduler.catchUp();
      const { round } = get();
      set({ paused: paused && lengthOf(round) > 0 && statusOf(round) === 'playing' });
    },

    next() {
      const { round, rival, last, card } = get();
      const result = canChange() ? saver.leave(round) : undefined;
      const unseen = card ? null : last;
      if (!result && canChange()) saver.saveClock(round, now());
      start(
        rounds.deal(anotherLike(rules, round.deal), round),
        result ? { result, round, rival } : unseen,
      );
      if (result && rival) session.showCard(get().last);
    },

    resume(id) {
      const found = rounds.resume(id);
      if ('saver' in found) start(found.saver, null);
      else if ('past' in found) set({ card: { ...found.past, isFromHistory: true } });
      else set({ note: found.problem });
    },

    start: (next) => start(next, null),
    showCard: (card) =>
      set({ card, last: card ?? get().last, hasShownCard: get().hasShownCard || card !== null }),

    watch(watching) {
      if (watching && !watching.own) rounds.markWatched(watching.round);
      set({ watching, change: null, note: undefined });
      if (!watching && !get().last) onMoveOn(get().round);
    },

    away(away) {
      const mayChange = canChange();
      isAway = away;
      set({});
      if (away && mayChange) saver.saveClock(get().round, now());
    },

    connect(connected) {
      page = connected;
      return () => (page = undefined);
    },
  };
  set({});
  return session;
}
