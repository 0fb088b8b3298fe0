'use client';

import type { ReactNode } from 'react';
import { preload } from 'react-dom';
import { GameScreen } from '@/components/address/GameScreen';
import { CRUSHO } from '@/lib/games/crusho/manifest';
import { CANDIES } from './CrushoBoard';
import { endless } from './endless';

export function Crusho(): ReactNode {
  preload(CANDIES.url, { as: 'image', fetchPriority: 'low' });
  return (
    <GameScreen
      game={CRUSHO}
      views={{
        endless,
        challenge: async () => (await import('./challenge')).challenge,
        trail: async () => (await import('./trail/view')).trail,
        puzzles: async () => (await import('./puzzles')).puzzles,
        made: async () => (await import('./trail/made')).made,
      }}
    />
  );
}
