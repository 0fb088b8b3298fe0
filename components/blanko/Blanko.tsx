'use client';

import type { ReactNode } from 'react';
import { GameScreen } from '@/components/address/GameScreen';
import { blankoClassic } from '@/lib/games/blanko/classic';
import { BLANKO } from '@/lib/games/blanko/manifest';
import { blankoView } from './view';

const classic = blankoView(blankoClassic);

export function Blanko(): ReactNode {
  return (
    <GameScreen
      game={BLANKO}
      views={{
        classic,
        phrasebook: async () => (await import('./phrasebook')).phrasebook,
        gauntlet: async () => (await import('./gauntlet/view')).gauntlet,
        puzzles: async () => (await import('./puzzles')).puzzles,
        made: async () => (await import('./made/view')).made,
      }}
    />
  );
}
