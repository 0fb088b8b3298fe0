'use client';

import type { ReactNode } from 'react';
import { GameScreen } from '@/components/address/GameScreen';
import { TETRO } from '@/lib/games/tetro/manifest';
import { classic } from './Classic';

export function Tetro(): ReactNode {
  return (
    <GameScreen
      manifest={TETRO}
      levels={{ classic, marathon: async () => (await import('./Marathon')).marathon }}
    />
  );
}
