import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { Stats } from '@/components/stats/Stats';

export const metadata: Metadata = { title: 'Stats' };

export default function StatsPage(): ReactNode {
  return <Stats />;
}
