import { cacheNames, clientsClaim, copyResponse, setCacheNameDetails } from 'workbox-core';
import {
  addPlugins,
  addRoute,
  getCacheKeyForURL,
  matchPrecache,
  precache,
} from 'workbox-precaching';
import { registerRoute, setCatchHandler } from 'workbox-routing';
import { isReplaced, leave } from './leaving';
import { FILES, SCOPE, worker } from './scope';
import { HASHED, hashedFile, keepEarlierScripts, shortcutScripts } from './scripts';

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

/** Fetches whatever the cache has lost, as any site on this origin can delete it. Says whether it is now whole. */
async function refill(): Promise<boolean> {
  const cache = await caches.open(cacheNames.precache);
  const kept = new Set((await cache.keys()).map(({ url }) => url));
  try {
    for (const { url, integrity } of FILES) {
      const key = getCacheKeyForURL(url)!;
      if (kept.has(key)) continue;
      const reply = await fetch(url, { integrity, cache: 'no-cache' });
      if (!reply.ok) return false;
      // A browser will not show a page whose stored answer was redirected.
      await cache.put(key, reply.redirected ? await copyResponse(reply) : reply);
    }
    return true;
  } catch {
    return false;
  }
}

setCacheNameDetails({ prefix: 'arcado' });
precache(FILES);
clientsClaim();
addPlugins([
  {
    handlerWillRespond: async ({ request, response }) =>
      request.mode === 'navigate' && (await isReplaced()) ? leave() : response,
  },
]);

registerRoute(
  ({ url }) => url.href.startsWith(HASHED),
  ({ request }) => hashedFile(request),
);
// The host may edit the score without a new build, so the network comes first.
registerRoute(`${SCOPE}score.json`, ({ request }) =>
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
// A file that the cache has lost fails Workbox's check if the host has a newer build by now.
setCatchHandler(({ request }) => fetch(request));

worker.addEventListener('install', (event) =>
  event.waitUntil(Promise.all([shortcutScripts(event), keepEarlierScripts()])),
);
// A page asks for one of two things: to check the cache, or for this build to take over.
worker.addEventListener('message', (event) => {
  if (event.data?.type !== 'REFILL') return void worker.skipWaiting();
  event.waitUntil(refill().then((isWhole) => event.ports[0].postMessage(isWhole)));
});
