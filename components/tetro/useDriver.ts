import { useEffect, useMemo } from 'react';
import { useSession, useTable } from '@/components/table/context';
import { focusBoard } from '@/components/ui/focus';
import type { Input } from '@/components/ui/keys';
import { useInputs } from '@/components/ui/useInputs';
import { lengthOf, statusOf } from '@/lib/engine/round';
import type { Handling } from '@/lib/games/tetro/manifest';
import type { SessionState } from '@/lib/session/session';
import { type AllTheWay, createSteering, type Steering } from './steering';
import { useInterruption } from './useInterruption';

export type Phase = 'waiting' | 'running' | 'paused' | 'over';

/** It is the same object from move to move, so that what is given it need not render again. */
export interface Driver extends Pick<Steering, 'press' | 'release'> {
  phase: Phase;
  /** Starts the round, or continues it. */
  run(): void;
  pause(): void;
}

function phaseOf({ round, paused, behind }: SessionState): Phase {
  if (statusOf(round) !== 'playing' || behind) return 'over';
  if (lengthOf(round) === 0) return 'waiting';
  return paused ? 'paused' : 'running';
}

/** Starting, pausing and the keys: all that the levels share in how they are played. */
export function useDriver(
  inputs: readonly Input[],
  handling: Handling,
  allTheWay?: AllTheWay,
): Driver {
  const { session } = useTable();
  const phase = useSession(phaseOf);
  const steering = useMemo(
    () => createSteering(session, handling, allTheWay),
    [session, handling, allTheWay],
  );

  useEffect(() => {
    const stop = session.store.subscribe((state, before) => {
      if (phaseOf(state) !== 'running') steering.releaseAll();
      else if (state.round !== before.round) steering.moved();
    });
    return () => {
      stop();
      steering.releaseAll();
    };
  }, [session, steering]);

  const driver = useMemo(
    (): Driver => ({
      phase,
      run() {
        session.showCard(null);
        if (!session.act('start')) session.pause(false);
        focusBoard();
      },
      pause: () => session.pause(true),
      press: (action, moment) => phase === 'running' && steering.press(action, moment),
      release: steering.release,
    }),
    [phase, session, steering],
  );

  useInterruption(driver.pause);
  useInputs(
    inputs,
    (command, { repeat, timeStamp }) => {
      const runs =
        phase === 'paused'
          ? command === 'pause' || command === 'start'
          : phase === 'waiting' && command === 'start';
      if (!runs && phase !== 'running' && command !== 'again') return false;
      if (repeat) return true;
      if (command === 'again') session.next();
      if (runs || command === 'again') driver.run();
      else if (command === 'pause') driver.pause();
      else driver.press(command, timeStamp);
      return true;
    },
    driver.release,
  );

  return driver;
}
