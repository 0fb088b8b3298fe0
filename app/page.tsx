import type { ReactNode } from 'react';
import { Dashboard } from '@/components/dashboard/Dashboard';

export default function DashboardPage(): ReactNode {
  return <Dashboard />;
}
