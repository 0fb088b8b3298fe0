import { type ReactNode, useState } from 'react';
import { useSetting } from '@/components/player/context';
import type { Direction } from '@/lib/engine/grid';
import type { SlidoState } from '@/lib/games/slido/classic';
import { NUMBERS } from '@/lib/games/slido/manifest';
import { cellToSlide } from '@/lib/games/slido/tiles';
import { useSolutions } from '@/lib/workers/solutions';
import { MoveList, Stepper } from './MoveList';
import { SlidoPlay, type SlidoPlayProps } from './SlidoPlay';
import { useListedSolution } from './useListedSolution';
import type { Hint } from './useMethodHint';
import { useSolution } from './useSolution';

/** The next move of the list, or of the best known solution once the board has left the list. */
function useListedHint(state: SlidoState, listedMove?: Direction): Hint {
  const solverFailed = useSolutions(({ failed }) => failed);
  const hasNumbers = useSetting(NUMBERS);
  const [askedOn, setAskedOn] = useState<SlidoState>();
  const solved = useSolution(askedOn === state && !listedMove ? state.tiles : null, state.goal);
  const ask = (): void => setAskedOn(state);
  if (askedOn !== state) return { ask };
  const move = listedMove ?? solved?.moves[0];
  if (!move) return { ask, words: solverFailed ? 'The solver could not be started.' : 'Thinking…' };
  const tile = hasNumbers
    ? `tile ${state.tiles[cellToSlide(state.tiles, move)!]}`
    : 'the marked tile';
  return { ask, mark: { move }, words: `Slide ${tile} ${move}.` };
}

/** A position that was typed in, with its list of moves. */
export function TypedPlay(props: SlidoPlayProps): ReactNode {
  const { first, goal } = props.board.state;
  const listed = useListedSolution(props.round, useSolution(first, goal));
  return (
    <SlidoPlay
      {...props}
      hint={useListedHint(props.board.state, listed.moves[listed.done])}
      stepper={<Stepper {...props} {...listed} />}
      list={<MoveList {...props} {...listed} />}
    />
  );
}
