import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { Settings } from '@/components/settings/Settings';

export const metadata: Metadata = { title: 'Settings' };

export default function SettingsPage(): ReactNode {
  return <Settings />;
}
