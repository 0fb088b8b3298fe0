import { CalendarDays } from 'lucide';
import type { ReactNode } from 'react';
import { IconButton } from '@/components/ui/Button';
import { useSession, useTable } from './context';

export function DailyButton(): ReactNode {
  const { go } = useTable();
  const onDaily = useSession(({ round }) => round.deal.daily !== undefined);
  return (
    <IconButton
      icon={CalendarDays}
      label="Daily"
      tone={onDaily ? 'accent' : 'quiet'}
      aria-pressed={onDaily}
      onClick={() => go(onDaily ? '' : 'daily')}
    />
  );
}
