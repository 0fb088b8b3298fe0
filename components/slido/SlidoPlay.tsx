import { type ReactNode, useRef, useState } from 'react';
import { useTable } from '@/components/table/context';
import type { PlayProps } from '@/components/table/level';
import { Stage } from '@/components/table/Stage';
import { UndoButtons } from '@/components/table/UndoButtons';
import { Button } from '@/components/ui/Button';
import { useInputs } from '@/components/ui/useInputs';
import { useLazy } from '@/components/ui/useLazy';
import { lastMove, nextMove } from '@/lib/engine/round';
import { NUMBERS } from '@/lib/games/slido/manifest';
import type { SlidoAction, SlidoEvent, SlidoState } from '@/lib/games/slido/classic';
import { cellToSlide } from '@/lib/games/slido/tiles';
import { useSolutions } from '@/lib/solver/cache';
import { useSetting } from '@/lib/stores/settings';
import { SLIDES } from './inputs';
import { Preview } from './Preview';
import { Shortest } from './Shortest';
import { SlidoBoard } from './SlidoBoard';
import styles from './SlidoPlay.module.css';
import { useListedSolution } from './useListedSolution';
import { useSolution } from './useSolution';
import { useSolvePlayback } from './useSolvePlayback';

const loadMoveList = (): Promise<typeof import('./MoveList')> => import('./MoveList');

export function SlidoPlay(props: PlayProps<SlidoState, SlidoAction, SlidoEvent>): ReactNode {
  const { round, board, live, controls } = props;
  const { state } = board;
  const { Counters } = useTable().level;
  const solution = useSolution(state.first, state.goal, true);
  const solverFailed = useSolutions(({ failed }) => failed);
  const numbers = useSetting(NUMBERS);
  const shown = useSolvePlayback(board);

  const isTyped = round.deal.tiles !== undefined;
  const lists = useLazy(loadMoveList, isTyped);
  const listed = useListedSolution(round.id, solution);

  const hasHadFocus = useRef(false);
  useInputs(SLIDES, (direction) => {
    if (hasHadFocus.current) controls.act(direction);
    return hasHadFocus.current;
  });

  // A hint belongs to one state, and shows only while that state does.
  const [hintedState, setHintedState] = useState<SlidoState>();
  const hintMove = useSolution(hintedState === state ? state.tiles : null, state.goal)?.moves[0];
  const hintCell = hintMove ? cellToSlide(state.tiles, hintMove) : null;

  function hint(): void {
    controls.assist();
    setHintedState(state);
  }

  function message(): ReactNode {
    if (hintCell !== null)
      return `Slide ${numbers ? `tile ${state.tiles[hintCell]}` : 'the marked tile'} ${hintMove}.`;
    if (hintedState === state)
      return solverFailed ? 'The solver could not be started.' : 'Thinking…';
    if (isTyped && live && lists) return <lists.Stepper {...props} moves={listed.moves} />;
  }

  return (
    <Stage
      className={styles.stage}
      message={message()}
      counters={
        <>
          <Counters state={{ ...state, tiles: shown.state.tiles }} time={null} />
          <Shortest answer={solution} />
        </>
      }
      board={<SlidoBoard {...shown} hint={hintMove} onFocus={() => (hasHadFocus.current = true)} />}
      tools={
        <>
          <Button onClick={hint} disabled={!live}>
            Hint
          </Button>
          <UndoButtons />
          <Button onClick={() => controls.act('restart')} disabled={!live}>
            Restart
          </Button>
        </>
      }
      bar={
        <>
          <Button onClick={() => controls.act('solve')} disabled={!live}>
            Solve
          </Button>
          <Button onClick={controls.next}>Scramble</Button>
          <Button onClick={controls.next} disabled={!lastMove(round) && !nextMove(round)}>
            Reset
          </Button>
        </>
      }
      aside={
        <>
          <Preview seed={round.deal.seed} />
          {isTyped && lists && <lists.MoveList {...props} {...listed} />}
        </>
      }
    />
  );
}
