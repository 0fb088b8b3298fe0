import type { IconNode } from 'lucide';
import { useEffect, useMemo, useState } from 'react';
import type { PlayProps } from '@/components/table/level';
import { focusBoard } from '@/components/ui/focus';
import { isOnBoard, useKeys } from '@/components/ui/useKeys';
import { createRepeater, type RepeatRate } from './repeater';
import { useInterruption } from './useInterruption';

/** The actions that every Tetro level has. */
export type Steering = 'start' | 'left' | 'right' | 'down' | 'drop';

export interface Input<Action> {
  action: Action;
  label: string;
  icon: IconNode;
  /** Values of `KeyboardEvent.key`, in lower case. */
  keys: readonly string[];
}

/** How one level is controlled. */
export interface Scheme<Action> {
  inputs: readonly Input<Action>[];
  repeat: RepeatRate;
  /** What a tap on the running board does. */
  tap?: Action;
}

export interface Driver<Action = Steering> {
  scheme: Scheme<Action>;
  phase: 'waiting' | 'running' | 'paused' | 'over';
  running: boolean;
  /** Starts the round, or continues it. */
  run(): void;
  pause(): void;
  /** Acts at once, and again and again until released if the action is one that repeats. */
  press(action: Action | Steering): void;
  release(action: Action | Steering): void;
  /** Acts once. */
  tap(action: Action | Steering): void;
}

/** Starting, pausing and the keys: all that the levels share in how they are played. */
export function useDriver<Action>(
  { round, live, controls }: PlayProps<unknown, Action | Steering>,
  scheme: Scheme<Action>,
): Driver<Action> {
  // Held as the round's id, so that any other round arrives at rest.
  const [runningId, setRunningId] = useState<string | null>(null);
  const running = live && runningId === round.id;
  if (runningId !== null && !running) setRunningId(null);
  const atRest = round.steps.length === 0 ? 'waiting' : 'paused';
  const phase = running ? 'running' : live ? atRest : 'over';

  // Falling and steering repeat apart, so that both can be held at once.
  const repeaters = useMemo(() => {
    const sideways = createRepeater(controls.act, scheme.repeat);
    const down = createRepeater(controls.act, scheme.repeat);
    return new Map<Action | Steering, typeof down>([
      ['left', sideways],
      ['right', sideways],
      ['down', down],
    ]);
  }, [controls, scheme]);

  const driver: Driver<Action> = {
    scheme,
    phase,
    running,
    run() {
      if (phase === 'waiting') controls.act('start');
      setRunningId(round.id);
      focusBoard();
    },
    pause: () => setRunningId(null),
    press(action) {
      if (running) (repeaters.get(action)?.press ?? controls.act)(action);
    },
    release: (action) => repeaters.get(action)?.release(action),
    tap: (action) => running && controls.act(action),
  };

  useEffect(() => {
    if (!running) return;
    const onKeyUp = ({ key }: KeyboardEvent): void => {
      const action = actionFor(scheme, key);
      if (action) repeaters.get(action)?.release(action);
    };
    window.addEventListener('keyup', onKeyUp);
    return () => {
      window.removeEventListener('keyup', onKeyUp);
      repeaters.forEach((repeater) => repeater.releaseAll());
    };
  }, [running, repeaters, scheme]);

  useInterruption(driver.pause);

  useKeys((event) => {
    const { key, repeat } = event;
    const togglesPause = (running || phase === 'paused') && /^(p|Escape)$/i.test(key);
    const action = actionFor(scheme, key);
    if (togglesPause || (key === 'Enter' && isOnBoard(event) && live && !running)) {
      if (!repeat) (running ? driver.pause : driver.run)();
      return true;
    }
    if (action && !repeat) driver.press(action);
    return running && action !== undefined;
  });

  return driver;
}

function actionFor<Action>({ inputs }: Scheme<Action>, key: string): Action | undefined {
  return inputs.find(({ keys }) => keys.includes(key.toLowerCase()))?.action;
}
