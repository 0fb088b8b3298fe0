'use client';

import { usePathname } from 'next/navigation';
import { useEffect } from 'react';

/**
 * The skip link, or a replay's link pasted over its own page, makes a history entry with no state.
 * Next ignores a return to such an entry, so it is given the state of the page that it belongs to.
 */
export function HashEntries(): null {
  const path = usePathname();
  useEffect(() => {
    const ofPage = { ...history.state, deeper: undefined, replay: undefined };
    const mark = (): void => history.state ?? history.replaceState(ofPage, '');
    window.addEventListener('hashchange', mark);
    return () => window.removeEventListener('hashchange', mark);
  }, [path]);
  return null;
}
