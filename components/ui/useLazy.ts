import { useEffect, useState } from 'react';
import { notify, withdraw } from '@/lib/stores/notices';

const loaded = new WeakMap<() => Promise<unknown>, unknown>();

/** Loads a part of the site. If that fails, a notice says so, and it tries again when the network returns. */
export async function fetchPart<Part>(load: () => Promise<Part>): Promise<Part> {
  try {
    const part = await load();
    loaded.set(load, part);
    return part;
  } catch {
    notify('unloaded');
    await new Promise((resolve) => window.addEventListener('online', resolve, { once: true }));
    withdraw('unloaded');
    return fetchPart(load);
  }
}

/** A part of the site that is loaded when it is first wanted. `load` must be made only once. */
export function useLazy<Part>(
  load: (() => Promise<Part>) | undefined,
  wanted = true,
): Part | undefined {
  const [, setArrived] = useState<unknown>();
  useEffect(() => {
    if (load && wanted) void fetchPart(load).then(setArrived);
  }, [load, wanted]);
  return load && (loaded.get(load) as Part | undefined);
}
