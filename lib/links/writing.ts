// What follows the `#` of the links that a player sends. docs/data.md has the format.
import { toBase64Url } from '@/lib/engine/base64';
import type { Sender } from '@/lib/engine/round';
import type { Day } from '@/lib/stats/days';

export const LINK_VERSION = 3;

/** The name is in base64, where no chat program takes its last mark for the end of a sentence. */
function senderText({ id, edits, name }: Sender): string {
  return [id, edits, toBase64Url(new TextEncoder().encode(name))].join('.').replace(/\.$/, '');
}

/**
 * A packed round, under the query that names its deal. The moves come last, so that a link which is
 * cut short anywhere fails their checksum.
 */
export function resultLink(sender: Sender | undefined, deal: string, moves: string): string {
  return [`v=${LINK_VERSION}`, sender && `from=${senderText(sender)}`, deal, `moves=${moves}`]
    .filter(Boolean)
    .join('&');
}

/** A day's packed rounds, by the ids of their games. */
export function dayLink(sender: Sender, day: Day, rounds: Record<string, string>): string {
  const games = Object.keys(rounds).join('.');
  return resultLink(sender, `day=${day}&games=${games}`, Object.values(rounds).join('.'));
}
