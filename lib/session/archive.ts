type History = typeof import('@/lib/backup/history');

/** The archive's code is loaded when it is first wanted. Without it, play goes on. */
export function fromHistory<T>(work: (history: History) => Promise<T>): Promise<T | undefined> {
  return import('@/lib/backup/history').then(work, () => undefined);
}

export function tidyStorage(): Promise<void> {
  return import('@/lib/backup/tidy').then(
    ({ tidy }) => tidy(),
    () => {},
  );
}
