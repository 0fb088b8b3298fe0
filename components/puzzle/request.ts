// Between an address that asks for a puzzle to be made, and the deal that it gets.
import type { DealRequest } from '@/lib/engine/address';
import type { Parsed } from '@/lib/engine/parsed';
import { numberIn, type PuzzleRules } from '@/lib/engine/puzzle';
import type { Deal } from '@/lib/engine/rules';
import { notify } from '@/lib/page/notices';
import type { Player } from '@/lib/player/player';
import { dealPuzzle, type PuzzleRequest } from '@/lib/session/nextPuzzle';
import { withinPuzzles } from '@/lib/stats/rating';

/** Each theme of a game's puzzles, with its idea. */
export type Themes = Readonly<Record<string, string>>;

function readRequest(params: URLSearchParams, themes: Themes): Parsed<PuzzleRequest> {
  const rating = numberIn(params.get('rating'), 0, Infinity);
  if (params.has('rating') && rating === undefined)
    return { problem: 'Its rating must be a whole number, such as 1600.' };
  const named = params.get('theme')?.trim().toLowerCase();
  const theme = Object.keys(themes).find((one) => one.toLowerCase() === named);
  if (named && !theme)
    return { problem: `Its theme must be one of these: ${Object.keys(themes).join(', ')}.` };
  return { value: { rating: rating === undefined ? undefined : withinPuzzles(rating), theme } };
}

/** What was asked of a deal's puzzle. The next one is asked for in the same way. */
export const requestOf = (deal?: Deal): PuzzleRequest =>
  (deal?.asked as PuzzleRequest | undefined) ?? {};

export function puzzleAddress({ rating, theme }: PuzzleRequest): string {
  return String(
    new URLSearchParams({
      level: 'puzzles',
      ...(rating && { rating: String(rating) }),
      ...(theme && { theme }),
    }),
  );
}

/** An address that writes no puzzle out, or one that cannot be read, gets a new one. */
export async function makeDeal(
  rules: PuzzleRules,
  themes: Themes,
  player: Player,
  { deal, problem }: DealRequest,
  params: URLSearchParams,
): Promise<DealRequest> {
  if (deal.puzzle) return { deal };
  if (params.has('lesson') || params.has('drills')) {
    const { coachedDealFor } = await import('@/components/learn/coachedDeals');
    const coached = coachedDealFor(rules, player, params);
    return 'value' in coached
      ? { deal: coached.value }
      : makeDeal(rules, themes, player, { deal, ...coached }, new URLSearchParams());
  }
  const read = readRequest(params, themes);
  const asked = 'value' in read ? read.value : {};
  try {
    const made = await dealPuzzle(player, rules.level, { ...asked, seed: deal.seed });
    return { deal: { ...made, asked }, problem: 'problem' in read ? read.problem : problem };
  } catch {
    notify('unloaded');
    return { deal: rules.exampleDeal, problem };
  }
}
