import { useEffect, useMemo } from 'react';
import { useSession } from '@/components/table/context';
import type { PlayProps } from '@/components/table/level';
import { focusBoard } from '@/components/ui/focus';
import type { Input } from '@/components/ui/keys';
import { useInputs } from '@/components/ui/useInputs';
import { lengthOf } from '@/lib/engine/round';
import { createRepeater, type RepeatRate } from './repeater';
import { useInterruption } from './useInterruption';

export interface Driver {
  phase: 'waiting' | 'running' | 'paused' | 'over';
  /** Starts the round, or continues it. */
  run(): void;
  pause(): void;
  /** Acts at once, and again and again until released if the action is one that repeats. */
  press(action: string): void;
  release(action: string): void;
}

/** Starting, pausing and the keys: all that the levels share in how they are played. */
export function useDriver(
  { round, live, controls }: PlayProps,
  inputs: readonly Input[],
  rate: RepeatRate,
): Driver {
  const paused = useSession((state) => state.paused);
  const begun = paused ? 'paused' : 'running';
  const phase = live ? (lengthOf(round) > 0 ? begun : 'waiting') : 'over';

  // Falling and steering repeat apart, so that both can be held at once.
  const repeaters = useMemo(() => {
    const [sideways, down] = [createRepeater(controls, rate), createRepeater(controls, rate)];
    return new Map(Object.entries({ left: sideways, right: sideways, down }));
  }, [controls, rate]);
  useEffect(() => () => repeaters.forEach(({ releaseAll }) => releaseAll()), [phase, repeaters]);

  const driver: Driver = {
    phase,
    run() {
      if (phase === 'waiting') controls.act('start');
      else controls.pause(false);
      focusBoard();
    },
    pause: () => controls.pause(true),
    press(action) {
      if (phase === 'running') (repeaters.get(action)?.press ?? controls.act)(action);
    },
    release: (action) => repeaters.get(action)?.release(action),
  };

  useInterruption(driver.pause);
  useInputs(
    inputs,
    (command, { repeat, target }) => {
      const onBoard = target instanceof Element && target.matches('[role="grid"]');
      const resting = phase === 'paused' || (command === 'start' && phase === 'waiting');
      const runs = resting && (command === 'pause' || (command === 'start' && onBoard));
      if (!runs && phase !== 'running') return false;
      if (repeat) return true;
      if (runs) driver.run();
      else if (command === 'pause') driver.pause();
      else driver.press(command);
      return true;
    },
    driver.release,
  );

  return driver;
}
