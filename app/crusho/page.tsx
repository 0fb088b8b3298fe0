import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { Crusho } from '@/components/crusho/Crusho';
import { describeGame } from '@/components/frame/describePage';
import { CRUSHO } from '@/lib/games/crusho/manifest';

export const metadata: Metadata = describeGame(CRUSHO);

export default function CrushoPage(): ReactNode {
  return <Crusho />;
}
