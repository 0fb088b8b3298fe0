'use client';

import { useEffect } from 'react';
import { pageHref } from '@/lib/site';

/** On the 404 page, goes on to the route that an address such as `/slido/).` was meant to name. */
export function RedirectMistypedPath({ routes }: { routes: string[] }): null {
  useEffect(() => {
    // Next sends the 404 page's scripts with every page, so the reader is loaded only here.
    void import('./path').then(({ meantAddress }) => {
      const { pathname, search, hash } = location;
      const meant = meantAddress(pathname + search + hash, routes.map(pageHref));
      if (meant) location.replace(meant);
    });
  }, [routes]);
  return null;
}
