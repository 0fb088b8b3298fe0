import { useEffect, useEffectEvent, useState } from 'react';
import { positionsAlong, type Tiles } from '@/lib/games/slido/tiles';
import { useSolutions } from '@/lib/stores/solutions';
import { useSolution } from './useSolution';

const LONGEST_MS = 2000;
const SLOWEST_MOVE_MS = 150;

interface Frame {
  tiles: Tiles;
  from?: Tiles;
}

/**
 * Plays the solution of the position at which Solve was pressed. The round is already over, so
 * this is only what is shown meanwhile: null where the solved board itself should be.
 */
export function useSolvePlayback(start: Tiles | null): Frame | null {
  const failed = useSolutions((solutions) => solutions.failed);
  const wanted =
    start && !failed && !matchMedia('(prefers-reduced-motion: reduce)').matches ? start : null;
  const answer = useSolution(wanted);
  const [frame, setFrame] = useState<Frame & { start: Tiles }>();
  // A better solution that arrives during the playback does not restart it.
  const movesNow = useEffectEvent(() => answer?.moves ?? []);
  const ready = answer !== undefined;

  useEffect(() => {
    if (!wanted || !ready) return;
    const positions = positionsAlong(wanted, movesNow());
    const last = positions.length - 1;
    const moveMs = Math.min(SLOWEST_MOVE_MS, LONGEST_MS / last);
    const began = performance.now();
    const timer = setInterval(() => {
      const index = Math.min(last, Math.max(1, Math.round((performance.now() - began) / moveMs)));
      setFrame({ start: wanted, tiles: positions[index], from: positions[index - 1] });
      if (index === last) clearInterval(timer);
    }, moveMs);
    return () => clearInterval(timer);
  }, [wanted, ready]);

  return wanted && (frame?.start === wanted ? frame : { tiles: wanted });
}
