import { create } from 'zustand';

/** Most urgent first. */
export const NOTICES = {
  blocked: 'This browser blocks storage, so your wins are not being saved.',
  full: 'This browser’s storage is full, so new wins are not being saved. Export them in Settings before you close this tab, and free some space.',
  archive:
    'This browser’s database is blocked or full, so the history and replays are not being kept. Wins, records and stats still are.',
  missing:
    'This browser has lost your older rounds. Your count and records stand; import an export to bring the rounds back.',
  newer: 'Some saved data is from a newer version of Arcado. It has been left untouched.',
  damaged: 'Some saved data is damaged and was skipped. It has been left untouched.',
  long: 'This round has passed 100,000 actions. You can play on, but it is no longer saved.',
  unloaded: 'Part of Arcado did not load. Check the connection, and reload the page.',
  update: 'A new version of Arcado is ready.',
};
export type Notice = keyof typeof NOTICES;

/** Each notice raised in this visit, and whether the player has dismissed it. */
export const useNotices = create<Partial<Record<Notice, 'open' | 'dismissed'>>>()(() => ({}));

/** Raises a notice, at most once a visit. That nothing is saved says all there is of the archive. */
export function notify(notice: Notice): void {
  const raised = useNotices.getState();
  if (raised[notice] || (notice === 'archive' && raised.blocked)) return;
  useNotices.setState({ [notice]: 'open' });
}

export function dismiss(notice: Notice): void {
  useNotices.setState({ [notice]: 'dismissed' });
}

/** Its cause has gone. It can be raised again. */
export function withdraw(notice: Notice): void {
  const { [notice]: raised, ...others } = useNotices.getState();
  if (raised) useNotices.setState(others, true);
}
