// A made puzzle as the text that its link holds. docs/data.md has the format.
import { deflateSync, inflateSync } from 'fflate';
import { fromBase64Url, toBase64Url } from './base64';
import { hashOf } from './daily';
import type { Parsed } from './parsed';

const VERSION = 1;
export const LONGEST_MADE_LINK = 16_000;
export const MADE_TOO_LONG = 'It is longer than the limit of 16,000 characters.';
export const MADE_DAMAGED = 'Its puzzle is cut short or damaged. Ask for the link again.';
/** More than any puzzle within the limits needs. A hostile text could inflate to megabytes. */
const MOST_BYTES = 100_000;

const checksumOf = (packed: string): string => hashOf(packed).toString(36);

export function packMade(content: unknown): string {
  const bytes = new TextEncoder().encode(JSON.stringify(content));
  const packed = toBase64Url(deflateSync(bytes, { level: 9 }));
  return [VERSION, packed, checksumOf(packed)].join('.');
}

export function unpackMade(text: string): Parsed<unknown> {
  if (text.length > LONGEST_MADE_LINK) return { problem: MADE_TOO_LONG };
  const [version, packed = '', checksum, ...rest] = text.split('.');
  if (Number(version) > VERSION) return { problem: 'It was made by a newer version of Arcado.' };
  if (version !== String(VERSION) || checksum !== checksumOf(packed) || rest.length > 0)
    return { problem: MADE_DAMAGED };
  try {
    const bytes = inflateSync(fromBase64Url(packed), { out: new Uint8Array(MOST_BYTES) });
    return { value: JSON.parse(new TextDecoder().decode(bytes)) };
  } catch {
    return { problem: MADE_DAMAGED };
  }
}
