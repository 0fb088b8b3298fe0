import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { describePage } from '@/components/frame/describePage';
import { Stats } from '@/components/stats/Stats';

export const metadata: Metadata = describePage(
  'Stats',
  'Your records, streaks and recent rounds, kept in your own browser.',
);

export default function StatsPage(): ReactNode {
  return <Stats />;
}
