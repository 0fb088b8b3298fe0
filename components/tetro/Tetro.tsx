'use client';

import type { ReactNode } from 'react';
import { GameScreen } from '@/components/address/GameScreen';
import { TETRO } from '@/lib/games/tetro/manifest';
import { classic } from './classic/classic';

export function Tetro(): ReactNode {
  return (
    <GameScreen
      manifest={TETRO}
      levels={{
        classic,
        marathon: async () => (await import('./deep/marathon')).marathon,
        sprint: async () => (await import('./deep/sprint')).sprint,
        survival: async () => (await import('./deep/survival')).survival,
      }}
    />
  );
}
