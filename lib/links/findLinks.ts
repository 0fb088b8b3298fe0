// Finds results' links in any text, such as a chat's export. It reads nothing else of the text.
import type { Parsed } from '@/lib/engine/parsed';
import type { FoundLink } from './entries';
import { readLink } from './link';

export const MOST_CHAT_BYTES = 5_000_000;
export const CHAT_TOO_LARGE = 'That is over the limit of 5 MB. Paste a shorter part of the chat.';
const MOST_LINKS = 2000;

const RESULT = /#v=\d[\w=&%.,/+-]*/g;
/** A comma may be part of a position, but never of the moves, which come last. */
const AFTER_MOVES = /(&moves=[\w.-]+),[^&]*$/;
/** The end of a path, as a host or a folder has it, with any query that a tracker or Firefox's folder has added. */
const PAGE = /\?page=([a-z]+)|\/(?!index)([a-z]+)(?:\.html|\/*|\/index\.html)(?:\?(?!page=).*)?$/i;
const LONGEST_PATH_END = 300;

/** The text without the escapes of JSON, of HTML, and of a redirect that wraps a whole link. */
function unescaped(text: string): string {
  return text
    .replace(/\\u(00[2-7][\da-f])/gi, (_, code) => String.fromCharCode(parseInt(code, 16)))
    .replace(/\\([/_-])/g, '$1')
    .replace(/&(?:(?:amp|#0*38|#x26);)+/gi, '&')
    .replace(/<wbr\/?>|\p{Default_Ignorable_Code_Point}/gu, '')
    .replace(/%2F[a-z]{1,10}(?:%2F)?%23v%3D[\w%.-]*/gi, (wrapped) => {
      // Unlike `decodeURIComponent`, this takes any text. The space parts the link from the redirect's own parameters.
      return `${new URLSearchParams(`link=${wrapped}`).get('link')} `;
    });
}

/** Each different link once, in the order of the text. */
export function findLinks(chat: string): Parsed<FoundLink[]> {
  if (chat.length > MOST_CHAT_BYTES) return { problem: CHAT_TOO_LARGE };
  const text = unescaped(chat);
  const links = new Map<string, FoundLink>();
  for (const { 0: hash, index } of text.matchAll(RESULT)) {
    const before = text.slice(Math.max(0, index - LONGEST_PATH_END), index);
    const [, named, ofPath = ''] = PAGE.exec(before.split(/[\s"<>]/).at(-1)!) ?? [];
    const link = {
      page: (named ?? ofPath).toLowerCase(),
      query: String(readLink(hash.replace(AFTER_MOVES, '$1')).params),
    };
    links.set(link.page + link.query, link);
    if (links.size > MOST_LINKS)
      return { problem: 'That has more than 2,000 links. Paste a shorter part of the chat.' };
  }
  return { value: [...links.values()] };
}
