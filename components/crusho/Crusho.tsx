'use client';

import type { ReactNode } from 'react';
import { preload } from 'react-dom';
import { GameScreen } from '@/components/table/GameScreen';
import { CATALOG } from '@/lib/games/catalog';
import { CANDIES } from './CrushoBoard';
import { endless } from './endless';

export function Crusho(): ReactNode {
  preload(CANDIES, { as: 'image', fetchPriority: 'low' });
  return (
    <GameScreen
      info={CATALOG.crusho}
      first={endless}
      more={{ challenge: async () => (await import('./challenge')).challenge }}
    />
  );
}
