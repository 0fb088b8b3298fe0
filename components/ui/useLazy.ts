import { useEffect, useState } from 'react';
import { notify } from '@/lib/stores/notices';

const loaded = new WeakMap<() => Promise<unknown>, unknown>();

/** Loads a part of the site. If it is gone, as after a new build, a notice says to reload. */
export function fetchPart<Part>(load: () => Promise<Part>): Promise<Part | undefined> {
  return load().then(
    (part) => (loaded.set(load, part), part),
    () => void notify('unloaded'),
  );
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
