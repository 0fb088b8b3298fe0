import { lazy, type ReactNode, useDeferredValue } from 'react';
import { notify } from '@/lib/page/notices';

/** Loads code. If that fails, a notice says so, and it is asked for again when the network returns. */
async function loadWithRetry<T>(load: () => Promise<T>): Promise<T> {
  try {
    return await load();
  } catch {
    notify('unloaded');
    await new Promise((resolve) => window.addEventListener('online', resolve, { once: true }));
    return loadWithRetry(load);
  }
}

type Component<Props> = (props: Props) => ReactNode;

/** `React.lazy`, for a part of the page without which the rest should go on working. */
export function lazyPart<Props>(load: () => Promise<Component<Props>>): Component<Props> {
  return lazy(async () => ({ default: await loadWithRetry(load) })) as Component<Props>;
}

/**
 * Gives a value that a lazy part is to show as soon as that part can be drawn, and null at once when
 * the value goes. A part that suspends in an urgent render is held back by React for 300 ms.
 */
export function useOnceLoaded<T>(value: T | null): T | null {
  const deferred = useDeferredValue(value);
  return value && deferred;
}
