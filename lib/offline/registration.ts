// The package's main file is compiled for old browsers, and is twice the size of these.
import { messageSW } from 'workbox-window/messageSW.js';
import { Workbox } from 'workbox-window/Workbox.js';
import { notify } from '@/lib/page/notices';
import { useOffline } from './status';

/** The waits before each new attempt to save the site. After the last, it waits for the player or the network to return. */
const RETRY_MS = [1000, 5000, 30_000];

/** Registers the service worker, keeps its cache whole, and offers each new build. */
export async function register(script: string): Promise<void> {
  let registration: ServiceWorkerRegistration | undefined;
  /** A `Workbox` stops listening once an attempt to install has ended, so a failure needs a new one. */
  let needsWorkbox = true;
  let failures = 0;

  function retryLater(): void {
    if (failures < RETRY_MS.length) setTimeout(refresh, RETRY_MS[failures++]);
  }

  async function checkCache(): Promise<void> {
    if (!registration?.active) return;
    useOffline.setState({ state: 'preparing' });
    const isWhole = await messageSW(registration.active, { type: 'REFILL' });
    useOffline.setState({ state: isWhole ? 'ready' : 'incomplete' });
    if (!isWhole) retryLater();
  }

  /** It is also called, harmlessly, when a worker gives way to a newer one. */
  function onFailedInstall(): void {
    // An earlier build that is still whole goes on working offline.
    if (!registration?.active) useOffline.setState({ state: 'incomplete' });
    needsWorkbox = true;
    retryLater();
  }

  async function listen(): Promise<void> {
    needsWorkbox = false;
    const workbox = new Workbox(script);
    workbox.addEventListener('waiting', () => notify('update'));
    workbox.addEventListener('activated', checkCache);
    workbox.addEventListener('redundant', onFailedInstall);
    registration = await workbox.register();
  }

  async function refresh(): Promise<void> {
    if (document.hidden) return;
    if (needsWorkbox) await listen().catch(onFailedInstall);
    void checkCache();
    // With no network there is no new build to find.
    if (registration?.active) registration.update().catch(() => {});
  }

  await listen();
  void checkCache();
  useOffline.setState({ check: () => void refresh() });
  document.addEventListener('visibilitychange', refresh);
  window.addEventListener('online', refresh);
}
