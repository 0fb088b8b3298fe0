import { CRUSHO, STAGE_COUNT } from '@/lib/games/crusho/manifest';
import type { Result } from './result';

/** The stage of the trail that a result is of, if any. */
export function stageOf({ game, level, own }: Result): number | undefined {
  if (game !== CRUSHO.id || level !== 'trail') return;
  return Number(new URLSearchParams(own?.query).get('stage')) || undefined;
}

/** How far a player has come with one stage. */
export interface Standing {
  stage: number;
  /** The most stars of any win, or 0. */
  stars: number;
  open: boolean;
}

export function standingsFrom(results: readonly Result[]): Standing[] {
  const stars = Array<number>(STAGE_COUNT).fill(0);
  for (const result of results) {
    const stage = result.outcome === 'won' && stageOf(result);
    if (stage && stage <= STAGE_COUNT)
      stars[stage - 1] = Math.max(stars[stage - 1], result.stars ?? 1);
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
