import { crushoTrail, type TrailDeal } from '@/lib/games/crusho/trail/game';
import { STAGES } from '@/lib/games/crusho/trail/stages';
import type { Result } from '@/lib/storage/result';

/** The stage of the trail that a result is of, if any. */
export function stageOf({ game, level, own }: Result): number | undefined {
  if (game !== crushoTrail.id || level !== crushoTrail.level) return;
  const read = crushoTrail.parameters!.read(new URLSearchParams(own?.query));
  return read && 'value' in read ? (read.value as TrailDeal).stage : undefined;
}

/** How far a player has come with one stage. */
export interface Standing {
  stage: number;
  /** The most of any win, or 0. */
  stars: number;
  open: boolean;
}

export function standingsFrom(results: readonly Result[]): Standing[] {
  const stars = STAGES.map(() => 0);
  for (const result of results) {
    const stage = result.outcome === 'won' && stageOf(result);
    if (stage) stars[stage - 1] = Math.max(stars[stage - 1], result.stars ?? 1);
  }
  return stars.map((count, place) => ({
    stage: place + 1,
    stars: count,
    open: place === 0 || count > 0 || stars[place - 1] > 0,
  }));
}

/** The furthest stage that is open and not won, or else the first with a star still to give. */
export function nextStage(standings: readonly Standing[]): number {
  const next =
    standings.findLast(({ open, stars }) => open && stars === 0) ??
    standings.find(({ stars }) => stars < 3);
  return next?.stage ?? standings.length;
}
