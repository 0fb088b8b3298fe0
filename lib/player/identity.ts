import { type Facts, factsOfKind } from './facts';
import type { Player } from './player';
import { randomId } from './randomId';

/** Every id that the player's links have carried. New links carry the first. */
export const identitiesIn = (facts: Facts): string[] =>
  factsOfKind(facts, 'identity')
    .map(({ id }) => id)
    .sort();

/** The id that the player's links carry, which is made when it is first asked for. */
export function identityOf(player: Player): string {
  const [id = randomId()] = identitiesIn(player.facts.getState());
  player.put({ kind: 'identity', id });
  return id;
}
