import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { describePage } from '@/components/frame/describePage';
import { Friends } from '@/components/friends/Friends';

export const metadata: Metadata = describePage(
  'Friends',
  'Four daily rounds, the same for everyone. Race a friend, and keep a table for the week.',
);

export default function FriendsPage(): ReactNode {
  return <Friends />;
}
