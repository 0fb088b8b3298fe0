import { usePageActivity } from '@/lib/page/activity';

const PLAYABLE_CHECK_MS = 250;

/** Waits for the page to have loaded and dealt, so that caching takes nothing from it. */
async function playable(): Promise<void> {
  do await new Promise((resolve) => setTimeout(resolve, PLAYABLE_CHECK_MS));
  while (document.readyState !== 'complete' || usePageActivity.getState().dealing);
}

/** Switches to the waiting build, and reloads this page alone. Rounds are already saved. */
export async function applyUpdate(): Promise<void> {
  const waiting = (await navigator.serviceWorker.getRegistration())?.waiting;
  // With none waiting, another tab has made the switch.
  if (!waiting) return location.reload();
  navigator.serviceWorker.addEventListener('controllerchange', () => location.reload());
  waiting.postMessage({ type: 'SKIP_WAITING' });
}

/** Makes the site work offline, and offers each new build as it arrives. */
export async function keepOffline(script: string): Promise<void> {
  const isOurs = (worker?: ServiceWorker | null): boolean =>
    worker?.scriptURL === new URL(script, location.href).href;
  // A build left waiting by the last visit is applied now, before anything has been played.
  const before = await navigator.serviceWorker.getRegistration();
  if (isOurs(before?.waiting) && isOurs(navigator.serviceWorker.controller)) return applyUpdate();

  await playable();
  const { register } = await import('./registration');
  await register(script);
}
