import { type RefObject, useEffect, useEffectEvent } from 'react';
import { animationsEnded } from './animation';

/** Calls back once a board's own animations have ended, for each state that it shows. */
export function useSettled(
  board: RefObject<Element | null>,
  state: unknown,
  onSettled: (() => void) | undefined,
): void {
  const report = useEffectEvent(() => onSettled?.());
  const wanted = onSettled !== undefined;
  useEffect(() => {
    if (!wanted || !board.current) return;
    let current = true;
    void animationsEnded(board.current).then(() => current && report());
    return () => {
      current = false;
    };
  }, [board, state, wanted]);
}
