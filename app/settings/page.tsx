import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { describePage } from '@/components/frame/describePage';
import { Settings } from '@/components/settings/Settings';

export const metadata: Metadata = describePage(
  'Settings',
  'Choose a theme and sounds, play offline, and export or import your data.',
);

export default function SettingsPage(): ReactNode {
  return <Settings />;
}
