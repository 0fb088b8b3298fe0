'use client';

import { useEffect } from 'react';

/**
 * The skip link, or a replay's link pasted over its own page, makes a history entry with no state.
 * Next ignores a return to such an entry, and loads the page again for one with a state not its own.
 */
export function HashEntries(): null {
  useEffect(() => {
    const mark = (): void => history.state ?? history.replaceState({}, '');
    window.addEventListener('hashchange', mark);
    return () => window.removeEventListener('hashchange', mark);
  }, []);
  return null;
}
