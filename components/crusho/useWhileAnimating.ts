import { useEffect, useState } from 'react';
import { afterAnimations } from '@/components/ui/settle';

/**
 * A change of the board until its animations end, and null after. Its candies are thus put to rest
 * between moves, and the next move has less to paint before it shows.
 */
export function useWhileAnimating<Change>(change: Change | null): Change | null {
  const [ended, setEnded] = useState<Change | null>(null);
  useEffect(() => {
    if (change) return afterAnimations(() => setEnded(change));
  }, [change]);
  return ended === change ? null : change;
}
