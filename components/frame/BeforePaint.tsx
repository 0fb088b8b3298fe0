import type { ReactNode } from 'react';
import { PREFIX, SITE_PREFIX } from '@/lib/player/db/browser';
import { FIRST_PLAYER } from '@/lib/player/player';
import { PLAYING_KEY } from '@/lib/player/players';
import { FULL_SCREEN, THEME } from '@/lib/player/settings';

/**
 * Runs before the first paint, so that a dark page never flashes light, and a full screen shows no header.
 * It reads the settings where the journal keeps them, or else the theme where an earlier release left it.
 */
const APPLY_SETTINGS = `
try {
  const owner = '${PREFIX}' + (sessionStorage['${PLAYING_KEY}'] ?? localStorage['${PLAYING_KEY}'] ?? '${FIRST_PLAYER}');
  const chosen = (id) => localStorage[owner + ':' + (localStorage[owner + ':epoch'] ?? '') + ':setting:' + id];
  document.documentElement.toggleAttribute('data-full-screen', JSON.parse(chosen('${FULL_SCREEN.id}') ?? '{}').value === true);
  const stored = JSON.parse(chosen('${THEME.id}') ?? localStorage['${SITE_PREFIX}setting:theme']);
  document.documentElement.dataset.theme = stored.value ?? stored.data.theme;
} catch {}`;

/** A game's empty board is its default level's, which is no use to an address that names another. */
const MARK_ELSEWHERE = `if (/level=|daily|#v=/.test(location)) document.documentElement.dataset.elsewhere = '';`;

export function BeforePaint(): ReactNode {
  return <script dangerouslySetInnerHTML={{ __html: APPLY_SETTINGS + MARK_ELSEWHERE }} />;
}
