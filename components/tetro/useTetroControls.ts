import { useEffect, useMemo, useState } from 'react';
import { useSession, useTable } from '@/components/table/context';
import { focusBoard } from '@/components/ui/focus';
import { buttonOf, type Input } from '@/components/ui/keys';
import { useInputs } from '@/components/ui/useInputs';
import { lengthOf, statusOf } from '@/lib/engine/round';
import type { TetroEvent } from '@/lib/games/tetro/events';
import type { Handling } from '@/lib/games/tetro/manifest';
import type { SessionState } from '@/lib/session/sessionTypes';
import { createSteering, DIRECTIONS, type HeldActions, type Steering } from './steering';
import { useInterruption } from './useInterruption';

export type Phase = 'waiting' | 'running' | 'paused' | 'over';

/** It is the same object from move to move, so that what is given it need not render again. */
export interface TetroControls extends Pick<Steering, 'press' | 'release' | 'once'> {
  phase: Phase;
  /** Starts the round, or continues it. */
  run(): void;
}

/** The controls of a level in which pieces fall. */
export interface TimedControls extends TetroControls {
  pause(): void;
  /** Deals a new round, which waits to be started. */
  reset(): void;
}

function phaseOf({ round, paused, behind, card }: SessionState): Phase {
  if (statusOf(round) !== 'playing' || behind || card) return 'over';
  if (lengthOf(round) === 0) return 'waiting';
  return paused ? 'paused' : 'running';
}

function hasLockedByItself({ round, change }: SessionState): boolean {
  const hasLocked = change?.events.some((event) => (event as TetroEvent).kind === 'locked');
  return Boolean(hasLocked) && round.rules.isAutomatic(change!.action);
}

/** Starting, pausing and the keys: all that the levels share in how they are played. */
export function useTetroControls(
  inputs: readonly Input[],
  handling: Handling,
  heldActions?: HeldActions,
  opening = 'start',
): TimedControls {
  const { session, level } = useTable();
  const phase = useSession(phaseOf);
  const steering = useMemo(
    () => createSteering(session, handling, heldActions),
    [session, handling, heldActions],
  );
  /** The directions that are down, in the order of pressing, whether or not the round is running. */
  const [held] = useState(() => new Set<string>());

  useEffect(() => {
    const stop = session.store.subscribe((state, before) => {
      const now = phaseOf(state);
      // The page does not hear of a key that is let go while an alert is open.
      if (now === 'over' && !level.endsOnCard) held.clear();
      if (now !== 'running') return steering.releaseAll();
      if (phaseOf(before) !== 'running') return held.forEach(steering.resume);
      if (state.round === before.round) return;
      if (hasLockedByItself(state)) steering.lockedByItself();
      steering.moved();
    });
    return () => {
      stop();
      steering.releaseAll();
    };
  }, [session, level, steering, held]);

  const controls = useMemo(
    (): TimedControls => ({
      phase,
      run() {
        if (!session.act(opening)) session.pause(false);
        focusBoard();
      },
      pause: () => session.pause(true),
      reset() {
        session.next();
        focusBoard();
      },
      once: steering.once,
      press(action, moment) {
        if (DIRECTIONS.includes(action)) held.add(action);
        if (phase === 'running') steering.press(action, moment);
      },
      release(action, moment) {
        held.delete(action);
        steering.release(action, moment);
      },
    }),
    [phase, session, steering, held, opening],
  );

  useInterruption(controls.pause);
  useInputs(
    inputs,
    (command, event) => {
      // A gamepad has one button to start, pause and continue.
      const starts = command === 'start' || (command === 'pause' && Boolean(buttonOf(event)));
      const continues = command === 'start' || command === 'pause';
      const runs = (phase === 'waiting' && starts) || (phase === 'paused' && continues);
      const isUsed = runs || phase === 'running' || command === 'again';
      // The keyboard's own repeats only tell of a direction whose press was missed.
      if (event.repeat && (held.has(command) || !DIRECTIONS.includes(command))) return isUsed;

      if (command === 'again') session.next();
      if (runs || command === 'again') controls.run();
      else if (command === 'pause') controls.pause();
      else controls.press(command, event.timeStamp);
      return isUsed;
    },
    controls.release,
  );

  return controls;
}
