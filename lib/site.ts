/** Where a file of `public/` is served. */
export function assetUrl(file: string): string {
  return `/${file}`;
}
