import { today } from '@/lib/clock';
import { isNamedByParameters, isPractice } from '@/lib/engine/address';
import { dailyName } from '@/lib/engine/daily';
import type { Deal, Rules } from '@/lib/engine/rules';
import { type Round, startRound, timeOf, withHelp } from '@/lib/engine/round';
import { factIn, type Facts, factsOfKind, keyOf, mergeAll } from '@/lib/player/facts';
import type { Player } from '@/lib/player/player';
import { randomId } from '@/lib/player/randomId';
import type { SavedRound } from '@/lib/player/savedRound';
import { dayOf } from '@/lib/stats/days';
import { bestTry } from '@/lib/stats/records';
import { isFinished, type Result } from '@/lib/stats/result';
import { freshSeed, markDealt } from './dealer';
import { replaySaved } from './results';
import { createSaver, practiceSaver, type Saver } from './saver';
import { awaitsNextTry, factsAboutDeal, isPlayedAgain, seenIdsOf, triesAt } from './tries';

/** A daily that is resumed this soon after its date has ended is still in time. */
const GRACE_MS = 3 * 3_600_000;

/** A finished round of the history. It has no `round` if its moves are no longer kept. */
export interface Past {
  result: Result;
  round: Round | null;
  rival?: Round;
}

/** A round to play, or a finished one to show, or the reason why there is neither. */
export type Found = { saver: Saver } | { past: Past } | { problem: string };

/** How a named deal is opened. */
export interface Opening {
  /** A daily or a made puzzle that is over is dealt again, and not shown as it ended. */
  afresh?: boolean;
  rival?: Round;
}

/** One player's rounds of one level. */
export interface Rounds {
  /** A new round of a random deal, which differs from the one that it comes `after`. */
  deal(wanted: Partial<Deal>, after?: Round): Saver;
  /** The deal that an address names. A daily or a made puzzle that has been begun is resumed. */
  open(wanted: Partial<Deal>, opening: Opening): Promise<Found>;
  /** The round that `Resume` offers. It is in the journal, so the next key already finds it on the table. */
  resume(id: string): Found;
  /** Any round of the history. */
  find(id: string): Promise<Found>;
  /** The player is watching someone else play a deal. */
  markWatched(round: Round): void;
}

export function createRounds(player: Player, rules: Rules): Rounds {
  const { level } = rules;

  function newRound(wanted: Partial<Deal>): Round {
    const deal = { ...wanted, seed: wanted.seed ?? freshSeed(player, rules) };
    // The league finds its rounds by the start of their ids.
    const daily = deal.daily && `daily-${dailyName(level, deal.size)}-${deal.daily}-`;
    return startRound(rules, deal, (daily ?? (deal.made ? 'made-' : '')) + randomId());
  }

  function noteFor(round: Round, facts: Facts): string | undefined {
    const isWon = triesAt(facts, round).some(({ daily, outcome }) => daily && outcome === 'won');
    if (round.deal.daily && isWon) return 'You have already won this daily. It counts once.';
    if (round.assisted && !level.endless)
      return 'This try has had help, so it earns one star at most.';
  }

  function begin(round: Round, facts: Facts, rival?: Round, saved?: SavedRound): Saver {
    const { daily } = round.deal;
    const lastDayInTime = saved ? dayOf(Date.now() - GRACE_MS) : today();
    markDealt(player, round);
    return createSaver(player, {
      ...{ round, rival, saved },
      time: Math.max(saved?.time ?? 0, timeOf(round)),
      note: noteFor(round, facts),
      again: saved?.again ?? (isPlayedAgain(facts, round) || undefined),
      retry: saved
        ? saved.retry
        : (daily && triesAt(facts, round).some(({ played }) => played)) || undefined,
      late: saved?.late ?? ((daily && daily < lastDayInTime) || undefined),
    });
  }

  function rivalOf(saved: SavedRound, facts: Facts): Round | undefined {
    const rival = factIn(facts, 'rival', saved.id);
    const read =
      rival && replaySaved(rules, { ...saved, moves: rival.moves, assisted: rival.assisted });
    return read && 'value' in read ? { ...read.value, sender: rival.sender } : undefined;
  }

  function load(saved: SavedRound | undefined, facts: Facts, newRival?: Round): Found {
    if (!saved) return { problem: 'That round is not in this player’s history.' };
    const [read, rival] = [replaySaved(rules, saved), newRival ?? rivalOf(saved, facts)];
    if (isFinished(saved))
      return { past: { result: saved, round: 'value' in read ? read.value : null, rival } };
    if ('problem' in read) return { problem: `That round cannot be resumed. ${read.problem}` };
    return { saver: begin(read.value, facts, rival, saved) };
  }

  /** The stored try that opening a deal comes back to, if any. */
  function tryToOpen(
    tries: SavedRound[],
    { daily, made }: Partial<Deal>,
    afresh?: boolean,
  ): SavedRound | undefined {
    if (made) {
      const latest = afresh ? undefined : tries.at(-1);
      return latest?.moves && latest.title === made.title ? latest : undefined;
    }
    if (!daily) return rules.allowsRetry ? tries.findLast(awaitsNextTry) : undefined;
    const ofDaily = tries.filter((one) => one.daily === daily);
    const unfinished = ofDaily.findLast((one) => !isFinished(one) && one.moves);
    const best = afresh ? undefined : bestTry(ofDaily.filter(isFinished), level.measure);
    return best && (best.outcome === 'won' || !unfinished?.played) ? best : unfinished;
  }

  function markSeen(id: string): void {
    player.put({ kind: 'seen', id, at: Date.now() });
  }

  return {
    deal(wanted, after) {
      // Another tab may have dealt since.
      if (after) markDealt(player, after);
      return begin(newRound(wanted), player.facts.getState());
    },

    async open(wanted, { afresh, rival }) {
      const round = newRound(wanted);
      if (isPractice(rules, wanted)) {
        markSeen(seenIdsOf(round).at(-1)!);
        return { saver: { ...practiceSaver(round), rival } };
      }
      const isNamed = wanted.seed !== undefined || isNamedByParameters(rules, wanted);
      const facts = isNamed ? await factsAboutDeal(player, round) : player.facts.getState();
      const saved = tryToOpen(triesAt(facts, round), wanted, afresh);
      const raced = saved && (await player.lookUp([keyOf({ kind: 'rival', id: saved.id })]));
      const found = raced && load(saved, mergeAll(facts, raced.values()), rival);
      return found && !('problem' in found) ? found : { saver: begin(round, facts, rival) };
    },

    resume: (id) => load(player.get('round', id), player.facts.getState()),

    async find(id) {
      const facts = await player.lookUp([
        keyOf({ kind: 'round', id }),
        keyOf({ kind: 'rival', id }),
      ]);
      // A daily's id, without the ending that each try has, names its best try.
      const named = factsOfKind(facts, 'round')
        .filter((one) => one.id === id || (one.daily && one.id.startsWith(`${id}-`)))
        .filter((one) => one.game === level.game.id && one.level === level.id);
      return load(bestTry(named, level.measure), facts);
    },

    markWatched(round) {
      if (!rules.allowsRetry) return markSeen(seenIdsOf(round)[0]);
      // A stage is meant to be tried again, so there the help goes to the next try alone.
      if (level.endless || triesAt(player.facts.getState(), round).some(awaitsNextTry)) return;
      const next = withHelp(newRound(round.deal));
      begin(next, player.facts.getState()).saveClock(next, 0);
    },
  };
}
