// Who is in a player's tables: their friends, and the players of this browser.
import type { Sender } from '@/lib/engine/round';
import type { Person } from '@/lib/stats/league';
import { factIn, type Facts, factsOfKind } from './facts';
import { NAME, settingIn } from './settings';

export interface Member extends Person {
  /** `player` is another player of this browser. */
  role: 'you' | 'player' | 'friend' | 'removed';
}

/** A player of this browser, under their name in its list. */
export interface LocalPlayer {
  id: string;
  name: string;
  facts: Facts;
}

/** The id of the person whom a friend's id has been joined to, or that id itself. */
function joinedId(facts: Facts, id: string): string {
  const chain = [id];
  for (
    let next;
    (next = factIn(facts, 'friendNote', chain.at(-1)!)?.value.sameAs);
    chain.push(next)
  )
    // Two devices may have joined a pair in opposite directions.
    if (chain.includes(next)) return chain.slice(chain.indexOf(next)).sort()[0];
  return chain.at(-1)!;
}

/** What the player calls a link's sender. It is empty if neither of them has given a name. */
export function nameOf(facts: Facts, sender: Pick<Sender, 'id' | 'name'>): string {
  const id = joinedId(facts, sender.id);
  const given = factIn(facts, 'friendNote', id)?.value.name;
  return given || factIn(facts, 'friend', id)?.name || sender.name;
}

/** A name for someone in a table who has none. */
const nameless = (id: string): string => `Friend ${id.slice(-3).toUpperCase()}`;

/** Everyone whom the first of these players knows, each once, with that player first. */
export function membersOf(locals: readonly LocalPlayer[]): Member[] {
  const { facts } = locals[0];
  const members = new Map<string, Member>();
  for (const [place, local] of locals.entries()) {
    const name = settingIn(local.facts, NAME) || local.name;
    members.set(local.id, { id: local.id, ids: [local.id], name, role: place ? 'player' : 'you' });
  }
  const ownerOf = (id: string): string | undefined =>
    locals.find((local) => local.facts.has(`identity:${id}`))?.id;

  for (const friend of factsOfKind(facts, 'friend').sort((a, b) => (a.id < b.id ? -1 : 1))) {
    const joined = joinedId(facts, friend.id);
    const id = ownerOf(friend.id) ?? ownerOf(joined) ?? joined;
    const member: Member = members.get(id) ?? {
      id,
      ids: [],
      name: nameOf(facts, friend) || nameless(id),
      role: factIn(facts, 'friendNote', id)?.value.removed ? 'removed' : 'friend',
    };
    members.set(id, { ...member, ids: [...member.ids, friend.id] });
  }
  return [...members.values()];
}
