'use client';

import type { ReactNode } from 'react';
import { GameScreen } from '@/components/address/GameScreen';
import { TETRO } from '@/lib/games/tetro/manifest';
import { classic } from './classic/classic';

export function Tetro(): ReactNode {
  return (
    <GameScreen
      game={TETRO}
      views={{
        classic,
        marathon: async () => (await import('./tetromino/marathon')).marathon,
        sprint: async () => (await import('./tetromino/sprint')).sprint,
        survival: async () => (await import('./tetromino/survival')).survival,
        puzzles: async () => (await import('./puzzle/view')).puzzles,
        made: async () => (await import('./puzzle/made')).made,
      }}
    />
  );
}
