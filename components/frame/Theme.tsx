'use client';

import { use, useEffect } from 'react';
import { PlayerContext, useSetting } from '@/components/player/context';
import { THEME } from '@/lib/player/settings';

/** Keeps the page in the player's theme. `BeforePaint` has applied it until the player is opened. */
export function Theme(): null {
  const [player, theme] = [use(PlayerContext), useSetting(THEME)];
  useEffect(() => {
    if (player) document.documentElement.dataset.theme = theme;
  }, [player, theme]);
  return null;
}
