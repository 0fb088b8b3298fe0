// On a developer's own machine, the next project may be served on the port that Arcado had.
import { cacheNames } from 'workbox-core';
import { SCOPE, worker } from './scope';
import { EARLIER_BUILDS } from './scripts';

const IS_LOOPBACK = /^(127\.[\d.]+|\[::1\]|(.+\.)?localhost)$/.test(location.hostname);

/** Whether a server answers at this address, and is not Arcado's. With none, the site is only offline. */
export async function isReplaced(): Promise<boolean> {
  if (!IS_LOOPBACK) return false;
  try {
    const reply = await fetch(`${SCOPE}manifest.webmanifest`, { cache: 'no-cache' });
    return reply.status < 500 && !(await reply.text()).includes('"Arcado"');
  } catch {
    return false;
  }
}

/** Removes this worker and its files, and gives a page that loads its own address again. */
export async function leave(): Promise<Response> {
  await worker.registration.unregister();
  await Promise.all([cacheNames.precache, EARLIER_BUILDS].map((name) => caches.delete(name)));
  return new Response('', { headers: { 'Content-Type': 'text/html', Refresh: '0' } });
}
