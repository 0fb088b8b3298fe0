import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { Slido } from '@/components/slido/Slido';

export const metadata: Metadata = { title: 'Slido' };

export default function SlidoPage(): ReactNode {
  return <Slido />;
}
