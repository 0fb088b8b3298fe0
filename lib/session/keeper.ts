import { isPractice } from '@/lib/engine/address';
import { variantKey } from '@/lib/engine/game';
import { lengthOf, type Round, scoreOf, statusOf, withHelp } from '@/lib/engine/round';
import { hasWonDaily } from '@/lib/stats/dailies';
import type { Ending } from '@/lib/storage/result';
import { lengthOfSave } from '@/lib/storage/save';
import { bests } from '@/lib/stores/bests';
import { results } from '@/lib/stores/results';
import { saves } from '@/lib/stores/saves';
import { recordResult } from '@/lib/stores/tally';
import { dealRound, markSeen } from './dealer';
import {
  dropSave,
  otherSaves,
  reportOtherRules,
  restoreRound,
  saveRound,
  variantOf,
} from './saving';
import type { Keeper } from './session';

export function bestKey({ game, deal }: Round): string {
  return variantKey(game.id, game.level, deal.size);
}

function finish(ending: Ending): void {
  // In this order, the room that the save frees is there for the result.
  dropSave(ending.round);
  recordResult(ending);
}

function finishRound(round: Round, outcome: Ending['outcome']): void {
  const { id, assisted } = round;
  finish({ round: id, ...variantOf(round), outcome, score: scoreOf(round), assisted });
}

/** A round's first move ends the one that was kept in its place, which goes down as left. */
function displaceOthers(by: Round): void {
  for (const save of otherSaves(by, saves.all())) {
    const { round, game, level, size, own, score, assisted } = save;
    // With all its moves undone, it was never played.
    if (lengthOfSave(save) === 0) dropSave(round);
    else finish({ round, game, level, size, own, score, assisted, outcome: 'left' });
  }
}

/** Keeps rounds in this browser. */
export const BROWSER_KEEPER: Keeper = {
  restore: restoreRound,

  deal(game, wanted) {
    reportOtherRules(game);
    return dealRound(game, wanted);
  },

  keep(moved) {
    const { id, game, deal } = moved;
    if (isPractice(game, deal)) return moved;
    const save = saves.all()[id];
    // The same round may have had help in another tab.
    const round = save?.assisted ? withHelp(moved) : moved;
    const status = statusOf(round);
    if (lengthOf(round) === 1) displaceOthers(round);
    if (status !== 'playing') finishRound(round, status);
    // A daily is saved even for a hint alone, which a reload would otherwise wipe from its record.
    else if (lengthOf(round) > 0 || deal.daily || save) saveRound(round);
    if (game.endless && !round.assisted && scoreOf(round) > (bests.all()[bestKey(round)] ?? 0))
      bests.put(bestKey(round), scoreOf(round));
    return round;
  },

  retire(round) {
    if (round.game.endless && lengthOf(round) > 0) finishRound(round, 'ended');
    // It may have been resumed, or another tab may have dealt since.
    markSeen(round);
  },

  noteOn({ game, deal: { daily } }) {
    if (daily && hasWonDaily(results.all(), game.id, daily))
      return 'You have already won this daily. It counts once.';
  },
};
