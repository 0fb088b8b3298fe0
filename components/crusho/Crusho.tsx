'use client';

import type { ReactNode } from 'react';
import { GameScreen } from '@/components/table/GameScreen';
import { CATALOG } from '@/lib/games/catalog';
import { endless } from './endless';

export function Crusho(): ReactNode {
  return (
    <GameScreen
      info={CATALOG.crusho}
      first={endless}
      more={{ challenge: async () => (await import('./challenge')).challenge }}
    />
  );
}
