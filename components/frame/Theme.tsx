'use client';

import { type ReactNode, useEffect } from 'react';
import { getSetting, settings, THEME } from '@/lib/stores/settings';
import { PREFIX, SPARE } from '@/lib/storage/adapter';

const KEY = `${PREFIX}setting:theme`;

/** Runs before the first paint, so that a dark page never flashes light. */
const EARLY =
  `for(const k of["${KEY}","${KEY}${SPARE}"])try{document.documentElement.dataset.theme=JSON.parse(localStorage[k]).data.theme}catch{}` +
  // A game's empty board is its default level's, which is no use to an address that names another.
  `if(/level=|daily|#v=/.test(location))document.documentElement.dataset.elsewhere=""`;

export function Theme(): ReactNode {
  useEffect(() => {
    const apply = (): void => void (document.documentElement.dataset.theme = getSetting(THEME));
    apply();
    return settings.useRecords.subscribe(apply);
  }, []);
  return <script dangerouslySetInnerHTML={{ __html: EARLY }} />;
}
