import { create } from 'zustand';

const KEY = 'arcado:photo';

/** The player's picture as a data URL: null if there is none, undefined until that is known. */
export const usePhoto = create<string | null | undefined>()(() => undefined);

// A photo is too large for localStorage. IndexedDB's code is loaded only by those who use one.
const database = (): Promise<typeof import('idb-keyval')> => import('idb-keyval');

export async function loadPhoto(): Promise<void> {
  if (usePhoto.getState() !== undefined) return;
  const stored = await database()
    .then(({ get }) => get<unknown>(KEY))
    .catch(() => null);
  const photo = typeof stored === 'string' && stored.startsWith('data:image/') ? stored : null;
  if (usePhoto.getState() === undefined) usePhoto.setState(photo, true);
}

/** Uses this photo, or none, from now on. Says whether the browser kept that for next time. */
export function setPhoto(photo: string | null): Promise<boolean> {
  usePhoto.setState(photo, true);
  return database()
    .then(({ set, del }) => (photo ? set(KEY, photo) : del(KEY)))
    .then(
      () => true,
      () => false,
    );
}
