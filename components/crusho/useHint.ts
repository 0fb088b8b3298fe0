import { useEffect, useState } from 'react';
import type { Hint } from '@/lib/games/crusho/hints';

/** One hint at a time. It belongs to one moment of a round, and any button clears it. */
export function useHint(
  moment: unknown,
): [hint: (Hint & { count: number }) | undefined, show: (hints: readonly Hint[]) => void] {
  const [shown, setShown] = useState<Hint & { count: number; on: unknown }>();

  useEffect(() => {
    if (!shown?.on) return;
    const clear = ({ target }: Event): unknown =>
      (target as Element).closest('button') && setShown({ ...shown, on: null });
    document.addEventListener('click', clear, true);
    return () => document.removeEventListener('click', clear, true);
  }, [shown]);

  return [
    shown?.on === moment ? shown : undefined,
    (hints) =>
      setShown({
        ...hints[Math.floor(Math.random() * hints.length)],
        on: moment,
        count: (shown?.count ?? 0) + 1,
      }),
  ];
}
