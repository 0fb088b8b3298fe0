export const PREVIEW_SIZE = { width: 1200, height: 630 };

/** The picture on a shared link to a game, or to any other page. */
export function previewFile(game = 'arcado'): string {
  return `previews/${game}.png`;
}
