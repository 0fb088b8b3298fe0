import { MOST_ACTIONS } from '@/lib/engine/log';
import {
  lastMove,
  lengthOf,
  type Round,
  scoreOf,
  statusOf,
  timeOf,
  withHelp,
} from '@/lib/engine/round';
import { notify } from '@/lib/page/notices';
import { largerOf } from '@/lib/player/merging';
import { askToKeepStorage } from '@/lib/player/persistence';
import type { Player } from '@/lib/player/player';
import { compareProgress, type SavedRound } from '@/lib/player/savedRound';
import { dealtAs, variantOf } from '@/lib/stats/grading';
import { isFinished, ofVariant, orderOf, type Result } from '@/lib/stats/result';
import { pagesOfRound, resultOf } from './results';
import { awaitsNextTry, factsAboutDeal, isPlayedAgain, triesAt, wasTypedSince } from './tries';

/** A round as it comes to the table. */
export interface Start {
  round: Round;
  /** What its clock reads. */
  time: number;
  /** The round that it is raced against. */
  rival?: Round;
  /** What the player should know before their first move. */
  note?: string;
  practice?: boolean;
}

/** Stores one round, from its deal to its result. */
export interface Saver extends Start {
  /** Whether another tab has gone on with this round, and the most that any tab's clock has read. */
  check(): { isBehind: boolean; time: number };
  /** Stores a move or an undo. Gives the round with any help that another tab had, and its result if it is over. */
  save(round: Round, time: number): { round: Round; result?: Result };
  /** Stores the clock and the help of a round that has not moved. */
  saveClock(round: Round, time: number): void;
  /** The deal is on show, and its clock is going. */
  show(round: Round, time: number): void;
  /** The player deals again, which ends some rounds. */
  leave(round: Round): Result | undefined;
}

/** For a practice round, of which nothing is stored. */
export function practiceSaver(round: Round): Saver {
  return {
    round,
    time: timeOf(round),
    practice: true,
    check: () => ({ isBehind: false, time: 0 }),
    save: (moved) => ({
      round: moved,
      result: statusOf(moved) === 'playing' ? undefined : resultOf(moved),
    }),
    saveClock() {},
    show() {},
    leave: () => undefined,
  };
}

interface Options extends Start, Pick<Result, 'again' | 'retry' | 'late'> {
  /** What the round was resumed from. */
  saved?: SavedRound;
}

export function createSaver(player: Player, options: Options): Saver {
  const { round: first, retry, late } = options;
  const { id, rules } = first;
  /** The copy that this tab last read or wrote. */
  let ownCopy = options.saved;
  let again = options.again;
  let pages: string[] = [];
  /** The round as it stood before the latest move, and when the player came to it or last left it. */
  let before = first;
  const since = ownCopy?.at ?? Date.now();
  let isShown = false;
  let unsavedRival = options.rival;
  /** The variant's other rounds all sort before this, whatever the clock has said. */
  const leastOrder = ofVariant(player.all('round'), variantOf(first))
    .filter((other) => other.id !== id)
    .reduce((most, other) => Math.max(most, orderOf(other) + 1), 0);

  // The deal of a resumed round may have been played or watched since, too long ago for the journal.
  if (ownCopy)
    void factsAboutDeal(player, first).then(
      (facts) => isPlayedAgain(facts, first) && (again = true),
    );

  function write(saved: SavedRound): void {
    if (unsavedRival) {
      const { sender, assisted } = unsavedRival;
      const moves = pagesOfRound(unsavedRival);
      player.put({ kind: 'rival', id, moves, sender, assisted: assisted || undefined });
    }
    unsavedRival = undefined;
    player.put((ownCopy = saved));
  }

  /** Another tab may have had help with this round, or have watched or played its deal. */
  function withMarks(round: Round): Round {
    const facts = player.facts.getState();
    if (isPlayedAgain(facts, round)) again = true;
    const isHelped =
      player.get('round', id)?.assisted ||
      (lengthOf(before) > 0 && wasTypedSince(facts, before, since)) ||
      (rules.allowsRetry && !rules.level.endless && triesAt(facts, round).some(awaitsNextTry));
    return isHelped && !round.assisted ? withHelp(round) : round;
  }

  /** What every copy of the round has, finished or not. */
  function copyOf(round: Round): Omit<SavedRound, 'outcome' | 'played'> {
    const [score, at] = [scoreOf(round), Date.now()];
    const isBest = rules.level.endless && score > 0 && !round.assisted && !again;
    const fits = lengthOf(round) <= MOST_ACTIONS;
    if (fits) pages = pagesOfRound(round, pages);
    return {
      kind: 'round',
      id,
      ...dealtAs(round),
      ...{ score, at, again, retry, late, rules: rules.version },
      best: largerOf(ownCopy?.best, isBest ? score : undefined),
      assisted: round.assisted || undefined,
      order: leastOrder > at ? leastOrder : undefined,
      moves: fits ? pages : undefined,
    };
  }

  function saveUnfinished(round: Round, time: number): void {
    const copy = copyOf(round);
    if (!copy.moves) {
      notify('long');
      return ownCopy && write({ ...ownCopy, best: copy.best });
    }
    const action = lastMove(round)?.action;
    const isOwnMove =
      action !== undefined && !rules.isOpening(action) && !rules.isAutomatic(action);
    write({
      ...copy,
      outcome: 'unfinished',
      played: lengthOf(round) > 0 && (isOwnMove || Boolean(ownCopy?.played)),
      reach: Math.max(ownCopy?.reach ?? 0, lengthOf(round)),
      edits: (ownCopy?.edits ?? 0) + 1,
      time,
    });
  }

  function finish(round: Round): Result {
    player.reload();
    const marked = withMarks(round);
    const result = { ...copyOf(marked), ...resultOf(marked) };
    write(result);
    if (result.outcome === 'won') void askToKeepStorage(player);
    return result;
  }

  return {
    ...options,

    check() {
      const stored = player.get('round', id);
      const isBehind =
        stored !== undefined &&
        (!ownCopy || isFinished(stored) || compareProgress(stored, ownCopy) > 0);
      return { isBehind, time: stored?.time ?? 0 };
    },

    save(moved, time) {
      const last = lastMove(moved);
      if (last && rules.isRestart(last.action)) again = true;
      const round = withMarks(moved);
      before = round;
      if (statusOf(round) !== 'playing') return { round, result: finish(round) };
      saveUnfinished(round, time);
      return { round };
    },

    saveClock(round, time) {
      if (ownCopy) write({ ...ownCopy, time, assisted: round.assisted || undefined });
      else if (round.assisted) saveUnfinished(round, time);
      if (ownCopy) void player.sync();
    },

    show(round, time) {
      // Where time counts, looking at a deal is playing it. This also leaves any other tab behind.
      if (rules.level.isTimed && !isShown) saveUnfinished(withMarks(round), time);
      isShown = true;
    },

    leave(round) {
      return rules.endsOnNewDeal && ownCopy?.played ? finish(round) : undefined;
    },
  };
}
