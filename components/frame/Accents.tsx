import type { ReactNode } from 'react';
import { GAMES } from '@/lib/games/catalog';

/** Gives the style sheets what the manifests say: each game's colours, and how many games there are. */
export function Accents(): ReactNode {
  const rules = GAMES.map(
    ({ id, accent: [light, dark] }) =>
      `[data-game=${id}]{--accent-light:${light};--accent-dark:${dark}}`,
  );
  return <style>{`:root{--games:${GAMES.length}}${rules.join('')}`}</style>;
}
