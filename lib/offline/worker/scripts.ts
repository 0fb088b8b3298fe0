// The files whose names change with their content: this build's, and those of earlier builds.
import { cacheNames } from 'workbox-core';
import { FILES, SCOPE, type WorkerEvent } from './scope';

export const HASHED = `${SCOPE}_next/static/`;
export const EARLIER_BUILDS = `arcado-earlier-${SCOPE}`;
const MOST_EARLIER_FILES = 150;

/** A page of an earlier build may still be open, and may yet ask for a script of that build. */
export async function keepEarlierScripts(): Promise<void> {
  const [current, earlier] = await Promise.all(
    [cacheNames.precache, EARLIER_BUILDS].map((name) => caches.open(name)),
  );
  for (const request of await current.keys()) {
    const dropped =
      request.url.startsWith(HASHED) && !FILES.some(({ url }) => SCOPE + url === request.url);
    if (dropped) await earlier.put(request, (await current.match(request))!);
  }
  for (const request of (await earlier.keys()).slice(0, -MOST_EARLIER_FILES))
    await earlier.delete(request);
}

export async function hashedFile(request: Request): Promise<Response> {
  const from = (cacheName: string): Promise<Response | undefined> =>
    caches.match(request.url.split(/[?#]/)[0], { cacheName });
  const cached = (await from(cacheNames.precache)) ?? (await from(EARLIER_BUILDS));
  if (!cached) return fetch(request);
  // A copy has no address of its own. The solver's worker so keeps the one that it was started
  // with, which carries the bundler's settings. Other scripts would lose their compiled code.
  return request.destination === 'worker' ? new Response(cached.body, cached) : cached;
}

/** Where a browser can, it takes scripts from the caches by itself, which is quicker than asking us. */
export async function shortcutScripts(event: WorkerEvent): Promise<void> {
  const condition = { urlPattern: '_next/static/*', requestDestination: 'script' };
  await event.addRoutes?.({ condition, source: 'cache' }).catch(() => {});
}
