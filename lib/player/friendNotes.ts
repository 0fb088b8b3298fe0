// What a player can change about a friend. Each change can be undone, as no round is deleted.
import type { FactOf } from './facts';
import type { Member } from './friends';
import { identityOf } from './identity';
import type { Player } from './player';

export function noteFriend(
  player: Player,
  id: string,
  change: FactOf<'friendNote'>['value'],
): void {
  player.choose('friendNote', id, { ...player.get('friendNote', id)?.value, ...change });
}

/** Makes a friend's rounds those of another friend, or the player's own. */
export function joinFriend(player: Player, friend: Member, other: Member): void {
  noteFriend(player, friend.id, { sameAs: other.role === 'you' ? identityOf(player) : other.id });
}
