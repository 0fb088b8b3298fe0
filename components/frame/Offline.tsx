'use client';

import { useEffect } from 'react';
import { keepOffline } from '@/lib/offline/updates';
import { serviceWorkerUrl } from '@/lib/site';

/** Starts the service worker, in a build that has one. */
export function Offline(): null {
  useEffect(() => {
    const script = serviceWorkerUrl();
    // Where the browser allows no service worker, the site simply needs the network.
    if (script) keepOffline(script).catch(() => {});
  }, []);
  return null;
}
