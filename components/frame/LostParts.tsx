'use client';

import { useEffect } from 'react';
import { notify, withdraw } from '@/lib/stores/notices';

function onError({ target }: Event): void {
  if (!(target instanceof HTMLScriptElement && target.src.includes('/_next/'))) return;
  // Whatever needed it has just failed, so the notice returns even if it was dismissed.
  withdraw('unloaded');
  notify('unloaded');
}

/** Says to reload when any script of the site is gone, as after a new build, whoever asked for it. */
export function LostParts(): null {
  useEffect(() => {
    // A script's error does not bubble.
    window.addEventListener('error', onError, true);
    return () => window.removeEventListener('error', onError, true);
  }, []);
  return null;
}
