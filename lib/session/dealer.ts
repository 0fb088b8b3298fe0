import { variantKey } from '@/lib/engine/game';
import type { Rules } from '@/lib/engine/rules';
import type { Round } from '@/lib/engine/round';
import type { Player } from '@/lib/player/player';

const idOf = ({ level }: Rules): string => variantKey(level.game.id, level.id);

function recentItems(player: Player, rules: Rules): readonly number[] {
  return player.get('dealt', idOf(rules))?.value ?? [];
}

/** Makes a deal the latest that the player has been dealt, so that the next one differs from it. */
export function markDealt(player: Player, { rules, deal }: Round): void {
  if (!rules.rotation) return;
  const item = rules.rotation.itemOf(deal.seed);
  const recent = recentItems(player, rules);
  if (recent.at(-1) === item) return;
  const earlier = recent.length < rules.rotation.cycle ? recent : [];
  const items = [...earlier.filter((other) => other !== item), item];
  player.choose('dealt', idOf(rules), items);
}

/** A random seed whose deal the player has not had lately. The seed alone still decides the deal. */
export function freshSeed(player: Player, rules: Rules): number {
  const { rotation } = rules;
  const recent = recentItems(player, rules);
  const avoided = rotation && recent.length < rotation.cycle ? recent : recent.slice(-1);
  for (;;) {
    const [seed] = crypto.getRandomValues(new Uint32Array(1));
    if (!rotation || !avoided.includes(rotation.itemOf(seed))) return seed;
  }
}
