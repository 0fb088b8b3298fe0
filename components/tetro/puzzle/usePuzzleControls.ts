import { useEffect, useMemo, useRef } from 'react';
import { useSetting } from '@/components/player/context';
import { useTable } from '@/components/table/context';
import { focusBoard } from '@/components/ui/focus';
import type { Input } from '@/components/ui/keys';
import { useInputs } from '@/components/ui/useInputs';
import { HANDLING } from '@/lib/games/tetro/manifest';
import { createSteering } from '../steering';
import { HELD_ACTIONS } from '../tetromino/inputs';
import type { TetroControls } from '../useTetroControls';

/** A second tap on Drop within this time would throw the next piece down where it stands. */
const DOUBLE_TAP_MS = 400;

/** The keys and pads of a round with no gravity, which needs no start and no pause. */
export function usePuzzleControls(inputs: readonly Input[], live: boolean): TetroControls {
  const { session } = useTable();
  const handling = useSetting(HANDLING);
  const steering = useMemo(
    () => createSteering(session, handling, HELD_ACTIONS),
    [session, handling],
  );
  useEffect(() => (live ? steering.releaseAll : undefined), [steering, live]);

  const droppedAt = useRef(-Infinity);
  const controls = useMemo(
    (): TetroControls => ({
      ...steering,
      phase: live ? 'running' : 'over',
      press(action, moment = Infinity) {
        const isSecondTap = action === 'drop' && moment - droppedAt.current < DOUBLE_TAP_MS;
        droppedAt.current = action === 'drop' && Number.isFinite(moment) ? moment : -Infinity;
        if (live && !isSecondTap) steering.press(action, moment);
      },
      run: focusBoard,
    }),
    [steering, live],
  );
  useInputs(
    inputs,
    (command, event) => {
      if (live && !event.repeat) steering.press(command, event.timeStamp);
      return true;
    },
    controls.release,
  );
  return controls;
}
