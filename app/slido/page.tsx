import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { Slido } from '@/components/slido/Slido';
import { describeGame } from '@/components/frame/describePage';
import { SLIDO } from '@/lib/games/slido/manifest';

export const metadata: Metadata = describeGame(SLIDO);

export default function SlidoPage(): ReactNode {
  return <Slido />;
}
