import { tidied } from '@/lib/links/link';

/** The address with its path mended, if that changes it into one of these pages. */
export function meantAddress(address: string, pages: string[]): string | undefined {
  const [path] = address.split(/[?#]|%23|%3F/i);
  const rest = address.slice(path.length).replace(/^%23/, '#').replace(/^%3F/i, '?');
  // Unlike `decodeURI`, this takes any text.
  const decoded = new URLSearchParams(`path=${path}`).get('path')!;
  const meant = `${tidied(decoded).toLowerCase()}/`;
  const page = pages.find((href) => href.toLowerCase() === meant);
  return page && page + rest !== address ? page + rest : undefined;
}
