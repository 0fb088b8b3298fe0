'use client';

import { type ReactNode, useEffect } from 'react';
import { getSetting, settings } from '@/lib/stores/settings';
import { PREFIX, SPARE } from '@/lib/stores/storage';

const KEY = `${PREFIX}setting:theme`;

/** Runs before the first paint, so that a dark page never flashes light. */
const EARLY = `for(const k of["${KEY}","${KEY}${SPARE}"])try{document.documentElement.dataset.theme=JSON.parse(localStorage[k]).data.theme}catch{}`;

export function Theme(): ReactNode {
  useEffect(() => {
    const apply = (): void => void (document.documentElement.dataset.theme = getSetting('theme'));
    apply();
    return settings.useRecords.subscribe(apply);
  }, []);
  return <script dangerouslySetInnerHTML={{ __html: EARLY }} />;
}
