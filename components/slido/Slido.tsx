'use client';

import type { ReactNode } from 'react';
import { GameScreen } from '@/components/address/GameScreen';
import { SLIDO } from '@/lib/games/slido/manifest';
import { classic } from './classic';

export function Slido(): ReactNode {
  return (
    <GameScreen
      game={SLIDO}
      views={{
        classic,
        speed: async () => (await import('./speed/view')).speed,
        puzzles: async () => (await import('./puzzles')).puzzles,
        made: async () => (await import('./made')).made,
      }}
    />
  );
}
