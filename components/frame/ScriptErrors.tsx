'use client';

import { useEffect } from 'react';
import { notify, withdraw } from '@/lib/page/notices';

function onError({ target }: Event): void {
  if (!(target instanceof HTMLScriptElement && target.src.includes('/_next/'))) return;
  // Whatever needed it has just failed, so the notice returns even if it was dismissed.
  withdraw('unloaded');
  notify('unloaded');
}

/** Says to reload when any script of the site is gone, as after a new build, whoever asked for it. */
export function ScriptErrors(): null {
  useEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    // A script's error does not bubble.
    window.addEventListener('error', onError, { signal, capture: true });
    // Whatever is still needed is asked for again, and brings the notice back if it fails.
    window.addEventListener('online', () => withdraw('unloaded'), { signal });
    return () => listening.abort();
  }, []);
  return null;
}
