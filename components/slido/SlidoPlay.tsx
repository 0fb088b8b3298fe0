import { type ReactNode, useRef } from 'react';
import { useTable } from '@/components/table/context';
import { LeaveButton } from '@/components/table/LeaveButton';
import type { PlayProps } from '@/components/table/levelView';
import { TableLayout } from '@/components/table/TableLayout';
import { UndoButtons } from '@/components/table/UndoButtons';
import { Button } from '@/components/ui/Button';
import { useInputs } from '@/components/ui/useInputs';
import { lastMove, nextMove } from '@/lib/engine/round';
import type { SlidoAction, SlidoEvent, SlidoState } from '@/lib/games/slido/classic';
import { SLIDES } from './inputs';
import { Preview } from './Preview';
import { Shortest } from './Shortest';
import { SlidoBoard } from './SlidoBoard';
import { type Hint, useMethodHint } from './useMethodHint';
import { useSolution } from './useSolution';
import { useSolvePlayback } from './useSolvePlayback';

export type SlidoPlayProps = PlayProps<SlidoState, SlidoAction, SlidoEvent>;

interface Props extends SlidoPlayProps {
  hint: Hint;
  /** A typed position's way to step through its moves, and their list. */
  stepper?: ReactNode;
  list?: ReactNode;
}

/** A round that was dealt, whose hints follow the method. */
export function DealtPlay(props: SlidoPlayProps): ReactNode {
  return <SlidoPlay {...props} hint={useMethodHint(props.board.state)} />;
}

export function SlidoPlay({ round, board, live, controls, hint, stepper, list }: Props): ReactNode {
  const { state } = board;
  const { view, level } = useTable();
  const solution = useSolution(state.first, state.goal, true);
  const shown = useSolvePlayback(board);

  const hasHadFocus = useRef(false);
  useInputs(SLIDES, (direction) => {
    if (hasHadFocus.current) controls.act(direction);
    return hasHadFocus.current;
  });

  function askForHint(): void {
    controls.assist();
    hint.ask();
  }

  return (
    <TableLayout
      message={hint.words ?? (state.givenUpAt ? undefined : stepper)}
      counters={
        <>
          <view.Counters state={{ ...state, tiles: shown.state.tiles }} time={null} />
          <Shortest answer={solution} />
        </>
      }
      board={
        <SlidoBoard
          {...shown}
          hint={hint.mark?.move}
          aim={hint.mark?.aim}
          onFocus={() => (hasHadFocus.current = true)}
        />
      }
      tools={
        <>
          <Button onClick={askForHint} disabled={!live}>
            Hint
          </Button>
          <UndoButtons />
        </>
      }
      bar={
        <>
          <LeaveButton
            name="Solve"
            givesUp
            onClick={() => controls.act('solve')}
            disabled={!live}
          />
          <Button onClick={() => controls.act('restart')} disabled={!live}>
            Restart
          </Button>
          {!level.isMade && (
            <>
              <LeaveButton name="Scramble" onClick={controls.next} />
              <LeaveButton
                name="Reset"
                onClick={controls.next}
                disabled={!lastMove(round) && !nextMove(round)}
              />
            </>
          )}
        </>
      }
      aside={
        <>
          <Preview seed={round.deal.seed} />
          {list}
        </>
      }
    />
  );
}
