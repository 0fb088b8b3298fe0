export const EXPORT_VERSION = 3;
export const MOST_BYTES = 100 * 2 ** 20;
export const MOST_RESULTS = 200_000;
