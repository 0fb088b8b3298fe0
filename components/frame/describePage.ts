import type { Metadata } from 'next';
import type { Game } from '@/lib/engine/game';
import { PREVIEW_SIZE, previewFile } from '@/lib/previews';
import { assetUrl } from '@/lib/site';

/**
 * A page's title and description, also as a shared link shows them. There is no `og:url`: it would
 * stand in for the link that was shared, without its deal.
 * @param picture The id of the game whose picture it has, if not the whole arcade's.
 */
export function describePage(title: string, description: string, picture?: string): Metadata {
  // A picture's address must be a full one, which only whoever builds the site can know.
  const site = process.env.SITE_URL;
  const images = site
    ? { url: new URL(assetUrl(previewFile(picture)), site), alt: title, ...PREVIEW_SIZE }
    : undefined;
  return {
    title,
    description,
    openGraph: { type: 'website', siteName: 'Arcado', title, description, images },
  };
}

export function describeGame({ id, name, tagline, levels }: Game): Metadata {
  return describePage(name, `${tagline}. ${levels[0].about} Play it in your browser.`, id);
}
