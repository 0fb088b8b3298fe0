'use client';

import type { ReactNode } from 'react';
import { GameScreen } from '@/components/address/GameScreen';
import { SLIDO } from '@/lib/games/slido/manifest';
import { classic } from './classic';

export function Slido(): ReactNode {
  return (
    <GameScreen
      manifest={SLIDO}
      levels={{ classic, speed: async () => (await import('./speed/level')).speed }}
    />
  );
}
