'use client';

import type { ReactNode } from 'react';
import { GameScreen } from '@/components/table/GameScreen';
import { CATALOG } from '@/lib/games/catalog';
import { classic } from './Classic';

export function Tetro(): ReactNode {
  return (
    <GameScreen
      info={CATALOG.tetro}
      first={classic}
      more={{ marathon: async () => (await import('./Marathon')).marathon }}
    />
  );
}
