import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { Blanko } from '@/components/blanko/Blanko';

export const metadata: Metadata = { title: 'Blanko' };

export default function BlankoPage(): ReactNode {
  return <Blanko />;
}
