import type { ReactNode } from 'react';
import { PORTABLE } from '@/lib/site';

const SCRIPT = `
if (location.pathname.includes('//')) {
  history.replaceState(null, '', location.pathname.replace(/[/]+/g, '/') + location.search + location.hash);
  location.reload();
}`;

/**
 * Opens `//tetro/` as `/tetro/`. One host answers that path with the game and another with the 404
 * page, so every page does this. It must run before Next, which would take `tetro` for a host's name.
 */
export function DoubledSlashes(): ReactNode {
  return !PORTABLE && <script dangerouslySetInnerHTML={{ __html: SCRIPT }} />;
}
