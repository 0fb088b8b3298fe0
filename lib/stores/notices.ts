import { create } from 'zustand';

export const NOTICES = {
  blocked: 'This browser blocks storage, so your wins are not being saved.',
  full: 'This browser’s storage is full, so your wins are not being saved.',
  newer: 'Some saved data is from a newer version of Arcado. It has been left untouched.',
  damaged: 'Some saved data is damaged and was skipped. It has been left untouched.',
  long: 'This round has passed 100,000 actions. You can play on, but it is no longer saved.',
  update: 'A new version of Arcado is ready.',
};
export type Notice = keyof typeof NOTICES;

/** Each notice raised in this visit, and whether the player has dismissed it. */
export const useNotices = create<Partial<Record<Notice, 'open' | 'dismissed'>>>()(() => ({}));

/** Raises a notice, at most once a visit. */
export function notify(notice: Notice): void {
  if (!useNotices.getState()[notice]) useNotices.setState({ [notice]: 'open' });
}

export function dismiss(notice: Notice): void {
  useNotices.setState({ [notice]: 'dismissed' });
}
