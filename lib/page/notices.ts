import { create } from 'zustand';

/** Most urgent first. */
export const NOTICES = {
  blocked: 'This browser blocks storage, so your wins are not being saved.',
  full: 'This browser’s storage is full. Export your data in Settings before you close this tab, and free some space.',
  archive:
    'This browser’s database cannot be used just now. New rounds are still saved, and older ones will show again when it can.',
  newer: 'Some saved data is from a newer version of Arcado. It has been left untouched.',
  damaged: 'Some saved data is damaged and was skipped. It has been left untouched.',
  removed: 'This tab’s player was removed in another tab. It now plays as the first player.',
  long: 'This round has passed 100,000 actions. You can play on, but it is no longer saved.',
  unloaded: 'Part of Arcado did not load. Check the connection, and reload the page.',
  update: 'A new version of Arcado is ready.',
};
export type Notice = keyof typeof NOTICES;

/** Each notice raised in this visit, and whether the player has dismissed it. */
export const useNotices = create<Partial<Record<Notice, 'open' | 'dismissed'>>>()(() => ({}));

/** Raises a notice, at most once a visit. */
export function notify(notice: Notice): void {
  const raised = useNotices.getState();
  // The notice about the database says that new rounds are saved, which is untrue if all storage is blocked.
  if (raised[notice] || (notice === 'archive' && raised.blocked)) return;
  useNotices.setState({ [notice]: 'open' });
}

export function dismiss(notice: Notice): void {
  useNotices.setState({ [notice]: 'dismissed' });
}

/** Takes down a notice whose cause has gone. It can then be raised again. */
export function withdraw(notice: Notice): void {
  const { [notice]: raised, ...others } = useNotices.getState();
  if (raised) useNotices.setState(others, true);
}
