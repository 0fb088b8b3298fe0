import { useEffect } from 'react';
import { tidyStorage } from '@/lib/session/archive';

/** A page with no game on it is a good time to move old results to the archive. */
export function useTidying(): void {
  useEffect(() => void tidyStorage(), []);
}
