// A made puzzle is a deal that a player has written out and given a title. These are the rules that all of them share.
import * as v from 'valibot';
import { hashOf } from './daily';
import type { Game } from './game';
import { MADE_DAMAGED, unpackMade } from './madeText';
import { cutText } from './names';
import type { Parsed } from './parsed';
import { type Deal, type DeclaredRules, defineRules, type Rules } from './rules';

export const LONGEST_TITLE = 40;

/** How a game's made puzzle is written in a link, where it is JSON. */
export interface MadeFormat<Puzzle, State> {
  schema: v.GenericSchema<unknown, Puzzle>;
  /** The first position, or why there is none. The maker and the player are told the same. */
  start(puzzle: Puzzle): Parsed<State>;
  /** It is dealt where there must be a board and no puzzle is named, as under the card of a very old round. */
  example: Puzzle;
}

/** A made puzzle's seed names it whatever its title is. Earlier tries and friends' results are found by it. */
export const seedOfMade = (puzzle: unknown): number => hashOf(JSON.stringify(puzzle));

export function defineMadeRules<Puzzle, State, Action, Event>(
  game: Game,
  { schema, start, example }: MadeFormat<Puzzle, State>,
  declared: Omit<DeclaredRules<State, Action, Event>, 'deal'>,
): Rules<State, Action, Event> {
  function read(params: URLSearchParams): Parsed<Deal> | undefined {
    // Mail programs break long lines.
    const text = params.get('made')?.replace(/\s/g, '');
    if (text === undefined) return;
    const unpacked = unpackMade(text);
    if ('problem' in unpacked) return unpacked;
    const content = v.safeParse(v.strictTuple([v.string(), schema]), unpacked.value);
    if (!content.success) return { problem: MADE_DAMAGED };
    const [title, puzzle] = content.output;
    const first = start(puzzle);
    if ('problem' in first) return first;
    const made = { title: cutText(title, LONGEST_TITLE), text, puzzle };
    return { value: { seed: seedOfMade(puzzle), made } };
  }

  return defineRules(game.made, {
    ...declared,
    parameters: {
      read,
      write: ({ made }) => (made ? `made=${made.text}` : ''),
      name: () => '',
      nameWholeDeal: true,
    },
    // Both the example and whatever `read` has passed have a first position.
    deal: ({ made }) => (start((made?.puzzle as Puzzle) ?? example) as { value: State }).value,
  });
}
