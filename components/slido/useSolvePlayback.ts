import { useEffect, useEffectEvent, useState } from 'react';
import type { BoardProps } from '@/components/table/levelView';
import { prefersReducedMotion } from '@/components/ui/animation';
import { playAll, startRound, stateOf } from '@/lib/engine/round';
import {
  slido,
  type SlidoAction,
  type SlidoEvent,
  type SlidoState,
} from '@/lib/games/slido/classic';
import { REAL_CLOCK } from '@/lib/session/clock';
import { createPlayback } from '@/lib/session/playback';
import type { BoardState } from '@/lib/session/boardState';
import { useSolutions } from '@/lib/workers/solutions';
import { useSolution } from './useSolution';

const LONGEST_MS = 2000;
const SLOWEST_MOVE_MS = 150;

type Board = BoardProps<SlidoState, SlidoAction, SlidoEvent>;

/**
 * Plays the solution of the position at which Solve was pressed. The round is already over, so
 * this changes only what the board shows meanwhile.
 */
export function useSolvePlayback(board: Board): Board {
  const { deal, state, change } = board;
  const failed = useSolutions((solutions) => solutions.failed);
  const start =
    change?.action === 'solve' && !failed && !prefersReducedMotion() ? state.givenUpAt : null;
  const answer = useSolution(start, state.goal);
  const [shown, setShown] = useState<BoardState>();
  // A better solution that arrives during the playback does not restart it.
  const movesNow = useEffectEvent(() => answer?.moves ?? []);
  const ready = answer !== undefined;

  useEffect(() => {
    if (!start || !ready) return;
    const gap = Math.min(SLOWEST_MOVE_MS, LONGEST_MS / movesNow().length);
    const moves = movesNow().map((action) => ({ action, gap }));
    const solution = playAll(
      startRound(slido, { ...deal, tiles: start, goal: state.goal }, 'solve'),
      moves,
    );
    const playback = createPlayback(solution, REAL_CLOCK, true);
    playback.store.subscribe(setShown);
    playback.play();
    return playback.pause;
  }, [start, ready, deal, state.goal]);

  if (!start) return board;
  const begun = shown?.round.deal.tiles === start;
  const now = begun ? (stateOf(shown.round) as SlidoState) : { ...state, tiles: start };
  // The round is seen to end when the last tile is home.
  const onSettled = String(now.tiles) === String(state.tiles) ? board.onSettled : undefined;
  return { deal, state: now, change: begun ? (shown.change as Board['change']) : null, onSettled };
}
