import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { Tetro } from '@/components/tetro/Tetro';
import { describeGame } from '@/components/frame/describePage';
import { TETRO } from '@/lib/games/tetro/manifest';

export const metadata: Metadata = describeGame(TETRO);

export default function TetroPage(): ReactNode {
  return <Tetro />;
}
