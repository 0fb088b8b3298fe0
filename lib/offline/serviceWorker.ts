import { cacheNames, clientsClaim, setCacheNameDetails } from 'workbox-core';
import { addRoute, matchPrecache, precache } from 'workbox-precaching';
import { registerRoute } from 'workbox-routing';

/** The files of this build that a page may ask for, filled in by `scripts/build/site.mjs`. */
declare const FILES: { url: string; revision: string | null }[];
/** The DOM's types and a worker's cannot share a project, so this names the little that is used. */
declare const self: {
  registration: { scope: string };
  skipWaiting(): Promise<void>;
  addEventListener(type: string, listener: (event: WorkerEvent) => void): void;
};

interface WorkerEvent {
  data?: unknown;
  waitUntil(work: Promise<unknown>): void;
  addRoutes?(rule: object): Promise<void>;
}

const { scope } = self.registration;
const HASHED = `${scope}_next/static/`;
const EARLIER_BUILDS = `arcado-earlier-${scope}`;
const MOST_EARLIER_FILES = 150;

/** A page of an earlier build may still be open, and may yet ask for a script of that build. */
async function keepEarlierScripts(): Promise<void> {
  const [current, earlier] = await Promise.all(
    [cacheNames.precache, EARLIER_BUILDS].map((name) => caches.open(name)),
  );
  for (const request of await current.keys()) {
    const dropped =
      request.url.startsWith(HASHED) && !FILES.some(({ url }) => scope + url === request.url);
    if (dropped) await earlier.put(request, (await current.match(request))!);
  }
  for (const request of (await earlier.keys()).slice(0, -MOST_EARLIER_FILES))
    await earlier.delete(request);
}

async function hashedFile(request: Request): Promise<Response> {
  const from = (cacheName: string): Promise<Response | undefined> =>
    caches.match(request.url.split(/[?#]/)[0], { cacheName });
  const cached = (await from(cacheNames.precache)) ?? (await from(EARLIER_BUILDS));
  if (!cached) return fetch(request);
  // A copy has no address of its own. The solver's worker so keeps the one that it was started
  // with, which carries the bundler's settings. Other scripts would lose their compiled code.
  return request.destination === 'worker' ? new Response(cached.body, cached) : cached;
}

/** Where a browser can, it takes scripts from the caches by itself, which is quicker than asking us. */
async function shortcutScripts(event: WorkerEvent): Promise<void> {
  const condition = { urlPattern: '_next/static/*', requestDestination: 'script' };
  await event.addRoutes?.({ condition, source: 'cache' }).catch(() => {});
}

/**
 * Next follows the address of this answer when it comes from a newer build. A copy has no address of
 * its own, so it takes the request's, with the query.
 */
async function navigationData(request: Request, { pathname }: URL): Promise<Response> {
  const cached = await matchPrecache(pathname);
  return cached ? new Response(cached.body, cached) : fetch(request);
}

async function notFoundPage(): Promise<Response> {
  const page = await matchPrecache('not-found.html');
  return page ? new Response(page.body, { status: 404, headers: page.headers }) : Response.error();
}

setCacheNameDetails({ prefix: 'arcado' });
precache(FILES);
clientsClaim();

registerRoute(
  ({ url }) => url.href.startsWith(HASHED),
  ({ request }) => hashedFile(request),
);
// The host may edit the score without a new build, so the network comes first.
registerRoute(`${scope}score.json`, ({ request }) =>
  fetch(request).catch(async () => (await matchPrecache('score.json')) ?? Response.error()),
);
registerRoute(
  ({ url, sameOrigin }) => sameOrigin && url.pathname.endsWith('/index.txt'),
  ({ request, url }) => navigationData(request, url),
);
addRoute({
  ignoreURLParametersMatching: [/(?:)/],
  urlManipulation: ({ url }) => [new URL(`${url.pathname}/index.html`, url)],
});
registerRoute(
  ({ request }) => request.mode === 'navigate',
  ({ request }) => fetch(request).catch(notFoundPage),
);

self.addEventListener('install', (event) =>
  event.waitUntil(Promise.all([shortcutScripts(event), keepEarlierScripts()])),
);
self.addEventListener('message', ({ data }) => data === 'take over' && self.skipWaiting());
