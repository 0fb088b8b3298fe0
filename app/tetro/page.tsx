import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { Tetro } from '@/components/tetro/Tetro';

export const metadata: Metadata = { title: 'Tetro' };

export default function TetroPage(): ReactNode {
  return <Tetro />;
}
