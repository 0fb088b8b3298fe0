// Between a round in play and the way that it is stored.
import { withParameters } from '@/lib/engine/address';
import type { Rules } from '@/lib/engine/rules';
import { numbersOf, roundFromLog } from '@/lib/engine/log';
import type { Parsed } from '@/lib/engine/parsed';
import { lengthOf, movesAfter, type Round, withHelp } from '@/lib/engine/round';
import { numbersIn, PAGE_LENGTH, pagesOf, type SavedRound } from '@/lib/player/savedRound';
import { offsetAt } from '@/lib/stats/days';
import { dealtAs, gradeOf } from '@/lib/stats/grading';
import { queryOf, type Result } from '@/lib/stats/result';

/** A round's result, if it ends now. */
export function resultOf(round: Round): Result {
  const at = Date.now();
  return {
    id: round.id,
    ...dealtAs(round),
    ...gradeOf(round),
    played: true,
    at,
    offset: offsetAt(at),
  };
}

/** @param before The pages of this round before its last move or undo, whose full ones still stand. */
export function pagesOfRound(round: Round, before: readonly string[] = []): string[] {
  const full = Math.max(0, Math.min(before.length - 1, Math.floor(lengthOf(round) / PAGE_LENGTH)));
  const rest = numbersOf(round.rules, movesAfter(round, full * PAGE_LENGTH));
  return [...before.slice(0, full), ...pagesOf(rest)];
}

/** Plays a saved round's moves again, which is also what proves them sound. */
export function replaySaved<S, A>(rules: Rules<S, A>, saved: SavedRound): Parsed<Round<S, A>> {
  const { id, seed, size, daily, rated, rules: rulesVersion, moves } = saved;
  if (!moves || seed === undefined || !rulesVersion)
    return { problem: 'Its moves are no longer kept.' };
  const deal = withParameters(rules, { seed, size, daily, rated }, queryOf(saved));
  if (!deal) return { problem: 'Its deal is damaged.' };
  const read = roundFromLog(rules, { rulesVersion, deal, ...numbersIn(moves) }, id);
  return 'value' in read && saved.assisted ? { value: withHelp(read.value) } : read;
}
