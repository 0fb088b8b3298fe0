'use client';

import { useEffect } from 'react';
import { keepOffline } from '@/lib/offline/updates';
import { serviceWorkerUrl } from '@/lib/site';
import { useOffline } from '@/lib/offline/status';

/** Holds the browser's offer to install the site, for Settings to make. It can be used once. */
function keepOffer(event: Event): void {
  useOffline.setState({
    install() {
      useOffline.setState({ install: undefined });
      void (event as Event & { prompt(): Promise<unknown> }).prompt();
    },
  });
}

/** Starts the service worker, in a build that has one. */
export function Offline(): null {
  useEffect(() => {
    const script = serviceWorkerUrl();
    const giveUp = (): void => useOffline.setState({ state: 'unavailable' });
    // Where the browser allows no service worker, the site simply needs the network.
    if (script) keepOffline(script).catch(giveUp);
    else giveUp();
    window.addEventListener('beforeinstallprompt', keepOffer);
    return () => window.removeEventListener('beforeinstallprompt', keepOffer);
  }, []);
  return null;
}
