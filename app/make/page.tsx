import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { describePage } from '@/components/frame/describePage';
import { Make } from '@/components/make/Make';

export const metadata: Metadata = describePage(
  'Make',
  'Turn your own words, board or stage into a link and a QR code. Nothing is uploaded.',
);

export default function MakePage(): ReactNode {
  return <Make />;
}
