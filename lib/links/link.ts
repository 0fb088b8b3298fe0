// Reads a link as it was meant, without what mail and chat programs have done to it.

export interface Link {
  params: URLSearchParams;
  /** The parameters came after a `#`, and are a result's. */
  isResult: boolean;
}

/** `&` as HTML writes it, once or more. */
const ESCAPED_AND = /&((amp|#0*38)(;|%3B))+/gi;
/** Some trackers add a second `?` to an address that already has a query. */
const SECOND_QUERY = /\?(?=[\w.-]+=)/g;
const RESULT = /(^|&)(v|moves)=/;
const MADE = /(^|&)made=/;
const TRACKER = /^(_=_|\.[\w-]|:~:|(?!v=)[\w-]+=|$)/;
/** `-` and `_` are left: a replay's moves are written with them. */
const PUNCTUATION = /(?![-_])[\p{P}\p{S}\s]/u;

/** A text without its invisible characters, and without the end of the sentence that it stood in. */
export function tidied(text: string): string {
  const visible = text.replace(/\p{Default_Ignorable_Code_Point}/gu, '');
  // Only the last 12 characters are looked at, so that a very long link takes no longer.
  const ending = [...visible.slice(-12)];
  const tail = ending.slice(ending.findLastIndex((mark) => !PUNCTUATION.test(mark)) + 1).join('');
  const body = visible.slice(0, visible.length - tail.length);
  // The last item of a list may be a mark or nothing, as the gap of a typed position is.
  return body.includes(tail[0]) && /[,;|\s]/.test(tail[0]) ? visible : body;
}

function paramsOf(text: string): URLSearchParams {
  // Some programs escape every `=` and `&`, or all but the first.
  const isEscaped = !text.includes('=') || /^[^&]*%26\w+%3D/i.test(text);
  const query = isEscaped ? text.replace(/%3D/gi, '=').replace(/%26/g, '&') : text;
  const pairs = [...new URLSearchParams(query.replace(SECOND_QUERY, '&'))];
  return new URLSearchParams(pairs.map((pair) => pair.map(tidied)));
}

/** @param address All that follows the path. */
export function readLink(address: string): Link {
  const [search, ...hashes] = address.replace(ESCAPED_AND, '&').split('#');
  const params = paramsOf(search);
  const result = hashes.find((hash) => RESULT.test(String(paramsOf(hash))));
  const made = hashes.find((hash) => MADE.test(String(paramsOf(hash))));
  if (made && !result) return { params: paramsOf(made), isResult: false };
  // With nothing else to open, a `#` of no known tracker is taken for a result that was damaged.
  const stray = search ? undefined : hashes.find((hash) => !TRACKER.test(hash));
  const hash = result ?? stray;
  return hash ? { params: paramsOf(hash), isResult: true } : { params, isResult: false };
}
