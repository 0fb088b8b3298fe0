import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { describePage } from '@/components/frame/describePage';
import { Learn } from '@/components/learn/Learn';

export const metadata: Metadata = describePage(
  'Learn',
  'One-minute lessons for each game: watch an idea, and then use it.',
);

export default function LearnPage(): ReactNode {
  return <Learn />;
}
