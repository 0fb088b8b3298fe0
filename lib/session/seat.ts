import { isPractice } from '@/lib/engine/address';
import { logOf, MOST_ACTIONS } from '@/lib/engine/log';
import type { Measure } from '@/lib/engine/manifest';
import {
  lastMove,
  lengthOf,
  movesAfter,
  type Round,
  scoreOf,
  statusOf,
  timeOf,
  withHelp,
} from '@/lib/engine/round';
import { dealKey, joined, keyOf } from '@/lib/stats/records';
import { endingsOf } from '@/lib/stats/unfinished';
import { type Result, resultKey } from '@/lib/storage/result';
import type { Save } from '@/lib/storage/save';
import { bests } from '@/lib/stores/bests';
import { askToKeepStorage } from '@/lib/stores/device';
import { met } from '@/lib/stores/met';
import { notify } from '@/lib/stores/notices';
import { results } from '@/lib/stores/results';
import { saves } from '@/lib/stores/saves';
import { fromHistory, tidyStorage } from './archive';
import { isMet, keyOfStart, type Marks, recordFor, resultOf, withRecord } from './judging';
import { dropSave, isUnreadable, takesPlaceOf, variantOf, writePages } from './saving';
import type { Seat } from './session';

/** What is known of a round as it comes to the table. */
export interface Arrival {
  round: Round;
  measure: Measure;
  marks: Marks;
  /** What it was restored from. */
  save?: Save;
  /** The results that its id has had, as a daily's may. */
  earlier: readonly Result[];
}

/** Two saves have the same stamp if they have the same moves. */
const stampOf = (save?: Save): string =>
  `${save?.pages ?? 0} ${save?.actions ?? ''} ${save?.gaps ?? ''}`;

/** A round's first real move sends the one that was kept in its place to the history. */
function displaceOthers(round: Round): void {
  for (const save of Object.values(saves.all()).filter((other) => takesPlaceOf(round, other))) {
    if (save.played) {
      void fromHistory(({ shelve }) => shelve(save));
    } else {
      met.put(dealKey(save), Date.now());
      dropSave(save.round);
    }
  }
}

/** A round that leaves no trace. */
export function practiceSeat(round: Round): Seat {
  return {
    round,
    time: timeOf(round),
    practice: true,
    isBehind: () => false,
    keep: (moved) => ({
      round: moved,
      result: statusOf(moved) === 'playing' ? undefined : resultOf(moved),
    }),
    leave: () => undefined,
  };
}

/** A round's place in this browser's storage, from its first move to its result. */
export function takeSeat({ round: first, measure, marks, save, earlier }: Arrival): Seat {
  const { id, game, deal } = first;
  if (isPractice(game, deal)) {
    met.put(keyOfStart(first), Date.now());
    return practiceSeat(first);
  }
  const variant = variantOf(first);
  // An endless round raises the best as it goes, so the one to beat is noted now, and saved with it.
  const best = game.endless ? recordFor(variant, measure) : undefined;
  const toBeat = save && save.score === best ? save.toBeat : best;
  const seatedAt = Date.now();
  let mine = save;
  let displaced = false;
  let ended = false;

  const endedElsewhere = (): boolean =>
    endingsOf(id, results.all()).some(({ at }) => !earlier.some((known) => known.at === at));

  function saveOf(round: Round, time: number): Omit<Save, 'pages' | 'actions' | 'gaps'> {
    const { assisted } = round;
    const played = lengthOf(round) > 0 && (displaced || (mine?.played ?? false));
    const [score, at] = [scoreOf(round), Date.now()];
    return {
      round: id,
      ...variant,
      rules: game.version,
      seed: deal.seed,
      daily: deal.daily,
      time,
      played,
      toBeat,
      assisted,
      ...marks,
      score,
      at,
    };
  }

  function finish(round: Round): Result {
    // The deal may have been watched or played elsewhere while this round was under way.
    const isKnown =
      movesAfter(round, 0).some(({ action }) => action === game.restart) ||
      endedElsewhere() ||
      isMet(round, Object.values(results.all()));
    const again = marks.again ?? ((isKnown && !game.forRetrying) || undefined);
    const record = game.endless ? toBeat : recordFor(variant, measure);
    const result = withRecord(resultOf(round, { ...marks, again }), record, measure);
    const key = resultKey(result);
    const before = results.read(key) ?? earlier.find((known) => resultKey(known) === key);
    const kept = joined(result, before, measure);
    ended = true;
    // In this order, the room that the save frees is there for the result.
    dropSave(id);
    if (kept !== before) results.put(key, kept);
    if (result.outcome === 'won') askToKeepStorage();
    void fromHistory(async ({ keepMoves }) => {
      if (kept.at !== result.at || lengthOf(round) > MOST_ACTIONS) return;
      const { actions, gaps } = logOf(round);
      await keepMoves(key, {
        ...saveOf(round, timeOf(round)),
        pages: 0,
        actions,
        gaps,
        at: result.at,
      });
    }).then(tidyStorage);
    return result;
  }

  return {
    round: first,
    time: Math.max(save?.time ?? 0, timeOf(first)),
    note: earlier.some(({ outcome }) => outcome === 'won')
      ? 'You have already won this daily. It counts once.'
      : undefined,

    isBehind() {
      if (ended || isUnreadable(id)) return false;
      const stored = saves.read(id);
      if (stored) return stampOf(stored) !== stampOf(mine);
      const shelved = results.all()[resultKey({ round: id, outcome: 'left' })];
      return shelved !== undefined && shelved.at > (mine?.at ?? seatedAt);
    },

    keep(moved, time) {
      const stored = saves.read(id);
      // The same round may have had help in another tab.
      const round = stored?.assisted && !moved.assisted ? withHelp(moved) : moved;
      const action = lastMove(round)?.action;
      const isReal = action !== undefined && action !== game.opening && !game.isAutomatic?.(action);
      if (isReal && !displaced) displaceOthers(round);
      displaced ||= isReal;

      const isHonest = !round.assisted && !marks.again;
      if (game.endless && isHonest && scoreOf(round) > (bests.all()[keyOf(variant)] ?? 0))
        bests.put(keyOf(variant), scoreOf(round));
      if (statusOf(round) !== 'playing') return { round, result: finish(round) };

      // A daily keeps its clock, and any round its help, even before the first move.
      const isWorthSaving = stored || lengthOf(round) > 0 || deal.daily || round.assisted;
      if (lengthOf(round) > MOST_ACTIONS) notify('long');
      else if (isWorthSaving && !isUnreadable(id) && !endedElsewhere())
        saves.put(
          id,
          (mine = { ...saveOf(round, time), ...writePages(round, stored?.pages ?? 0) }),
        );
      return { round };
    },

    leave(round) {
      if (ended || !(displaced || mine?.played) || lengthOf(round) === 0) return;
      return game.endless || game.forfeits ? finish(round) : undefined;
    },
  };
}
