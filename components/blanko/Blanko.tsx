'use client';

import type { ReactNode } from 'react';
import { GameScreen } from '@/components/address/GameScreen';
import { blankoClassic } from '@/lib/games/blanko/classic';
import { BLANKO } from '@/lib/games/blanko/manifest';
import { presentBlanko } from './level';

const classic = presentBlanko(blankoClassic);

export function Blanko(): ReactNode {
  return (
    <GameScreen
      manifest={BLANKO}
      levels={{
        classic,
        phrasebook: async () => (await import('./phrasebook')).phrasebook,
        gauntlet: async () => (await import('./gauntlet/level')).gauntlet,
      }}
    />
  );
}
