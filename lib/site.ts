// What differs between the hosted site and the portable one, which runs under file://.
// There a page can fetch nothing, start no worker from an address and have no service worker.
import type { Level } from './engine/game';

export const PORTABLE = Boolean(process.env.SITE_PORTABLE);

/** Where a file of `public/` is served. */
export function assetUrl(file: string): string {
  return `${process.env.SITE_ROOT ?? '/'}${file}`;
}

/** A level's small picture, or the moving one that opens its help. */
export function levelArtUrl(folder: 'levels' | 'help', { game, id, isMade }: Level): string {
  return assetUrl(`art/${folder}/${game.id}-${isMade ? 'puzzles' : id}.svg`);
}

export function pageHref(route: string): string {
  return assetUrl(PORTABLE ? `${route || 'index'}.html` : route && `${route}/`);
}

/**
 * What follows the path of an address on this page. A made puzzle goes after a `#`, which no host is
 * sent. A portable page may be named in it: see `scripts/build/portable.mjs`.
 */
export function searchOf(query: string): string {
  if (query.includes('&made=')) return `${searchOf('')}#${query}`;
  const page = PORTABLE && /^\?(page=\w+)/.exec(location.search)?.[1];
  return [page, query].filter(Boolean).join('&').replace(/^./, '?$&');
}

/** Null where the bundled score is all that there is. */
export function scoreUrl(): string | null {
  return process.env.NEXT_PUBLIC_SCORE_URL || (PORTABLE ? null : assetUrl('score.json'));
}

export function manifestUrl(): string | undefined {
  return PORTABLE ? undefined : assetUrl('manifest.webmanifest');
}

export function serviceWorkerUrl(): string | undefined {
  return PORTABLE || process.env.NODE_ENV !== 'production' ? undefined : assetUrl('sw.js');
}
