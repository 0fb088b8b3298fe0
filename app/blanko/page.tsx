import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { Blanko } from '@/components/blanko/Blanko';
import { describeGame } from '@/components/frame/describePage';
import { BLANKO } from '@/lib/games/blanko/manifest';

export const metadata: Metadata = describeGame(BLANKO);

export default function BlankoPage(): ReactNode {
  return <Blanko />;
}
