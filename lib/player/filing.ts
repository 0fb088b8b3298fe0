// Stores what friends' links bring.
import type { Filing } from '@/lib/links/entries';
import { type Fact, type Facts, keyOf, merge } from './facts';
import { membersOf } from './friends';
import type { Player } from './player';

const MOST_FRIENDS = 100;
export const TOO_MANY_FRIENDS = `You have ${MOST_FRIENDS} friends, which is the most. Remove one to make room.`;

/** What became of a link: how many of its rounds were new, or why it was left out. */
export type Filed = number | 'removed' | 'full';

function refusalOf(facts: Facts, sender: string): Filed | undefined {
  if (facts.has(keyOf({ kind: 'identity', id: sender }))) return;
  const members = membersOf([{ id: 'you', name: '', facts }]);
  const known = members.find(({ ids }) => ids.includes(sender));
  if (known) return known.role === 'removed' ? 'removed' : undefined;
  return members.filter(({ role }) => role === 'friend').length >= MOST_FRIENDS
    ? 'full'
    : undefined;
}

/** Files some links, and says what became of each. Filing a link again changes nothing. */
export async function fileAll(player: Player, filings: readonly Filing[]): Promise<Filed[]> {
  const factsOf = ({ entries }: Filing): Fact[] =>
    entries.map((one) => ({ kind: 'entry', ...one }) as Fact);
  const known = new Map(await player.lookUp(filings.flatMap(factsOf).map(keyOf)));

  /** Says whether the fact added anything. */
  function put(fact: Fact): boolean {
    const before = known.get(keyOf(fact));
    const after = merge(before, fact);
    known.set(keyOf(fact), after);
    if (after !== before) player.put(after);
    return after !== before;
  }

  return filings.map((filing) => {
    const refusal = refusalOf(known, filing.sender.id);
    if (refusal) return refusal;
    put({ kind: 'friend', ...filing.sender });
    return factsOf(filing).filter(put).length;
  });
}
