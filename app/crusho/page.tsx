import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { Crusho } from '@/components/crusho/Crusho';

export const metadata: Metadata = { title: 'Crusho' };

export default function CrushoPage(): ReactNode {
  return <Crusho />;
}
