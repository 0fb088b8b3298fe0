import { type Game, variantKey } from '@/lib/engine/game';
import type { Round } from '@/lib/engine/round';
import { seen } from '@/lib/stores/seen';

function randomSeed(): number {
  return crypto.getRandomValues(new Uint32Array(1))[0];
}

export function randomId(): string {
  return [randomSeed(), randomSeed()].map((part) => part.toString(36).padStart(7, '0')).join('');
}

function recentItems({ id, level }: Game): readonly number[] {
  return seen.all()[variantKey(id, level)] ?? [];
}

/** Makes a deal the latest that the player has seen, so that the next one differs from it. */
export function markSeen({ game, deal }: Round): void {
  if (!game.variety) return;
  const item = game.variety.itemOf(deal.seed);
  const recent = recentItems(game);
  if (recent.at(-1) === item) return;
  const earlier = recent.length < game.variety.cycle ? recent : [];
  seen.put(variantKey(game.id, game.level), [...earlier.filter((other) => other !== item), item]);
}

/** History chooses among seeds, so that the seed alone still decides the deal. */
export function freshSeed(game: Game): number {
  const { variety } = game;
  const recent = recentItems(game);
  const avoided = variety && recent.length < variety.cycle ? recent : recent.slice(-1);
  for (;;) {
    const seed = randomSeed();
    if (!variety || !avoided.includes(variety.itemOf(seed))) return seed;
  }
}
