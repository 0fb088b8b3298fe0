import { type ReactNode, Suspense, useEffect, useState } from 'react';
import type { Effects } from '@/components/effects/effects';
import styles from '@/components/puzzle/Puzzle.module.css';
import type { PuzzlePlayProps } from '@/components/puzzle/puzzleLevel';
import { puzzleView } from '@/components/puzzle/puzzleView';
import { Counter } from '@/components/table/Counter';
import type { BoardProps } from '@/components/table/levelView';
import { TableLayout } from '@/components/table/TableLayout';
import { focusBoardIfNothingHasFocus } from '@/components/ui/focus';
import { lazyPart } from '@/components/ui/lazyPart';
import { pluralize } from '@/lib/engine/format';
import { columnOf, rowOf, sizeOf } from '@/lib/engine/grid';
import { stateOf } from '@/lib/engine/round';
import { COLOURS, hasLine } from '@/lib/games/crusho/board';
import type { Hint } from '@/lib/games/crusho/hints';
import { outlookText } from '@/lib/games/crusho/outlook';
import { type HeapState } from '@/lib/games/crusho/puzzle/heap';
import {
  crushoPuzzles,
  isStage,
  type PuzzleEvent,
  type PuzzleState,
  swapsLeft,
} from '@/lib/games/crusho/puzzle/rules';
import { THEMES } from '@/lib/games/crusho/puzzle/themes';
import type { CrushoAction, CrushoEvent } from '@/lib/games/crusho/rules';
import type { TrailEvent, TrailState } from '@/lib/games/crusho/trail/rules';
import type { Look } from './CandyCell';
import { CANDIES } from './CrushoBoard';
import { effects as heapEffects } from './effects';
import { INPUTS } from './inputs';
import { type Picking, SwapBoard } from './SwapBoard';

// Only lessons and drills have the trail's pieces.
const TrailBoard = lazyPart(async () => (await import('./trail/TrailBoard')).TrailBoard);
const StageCounters = lazyPart(async () => (await import('./trail/Counters')).Counters);

function looksOf({ board, puzzle: { rows } }: HeapState): Look[] {
  const size = sizeOf(board);
  return board.map((colour, cell) => {
    if (colour) return { words: colour, picture: COLOURS.indexOf(colour) };
    const isOnBoard = rowOf(cell, size) < rows.length && columnOf(cell, size) < rows[0].length;
    return isOnBoard ? { words: 'empty' } : { words: 'none', fixed: 'hole' };
  });
}

/** Goes in a lazy board's `Suspense`, so that its effect runs once the board has loaded. */
function FocusLoadedBoard(): ReactNode {
  useEffect(focusBoardIfNothingHasFocus, []);
  return null;
}

function PuzzleBoard(
  props: BoardProps<PuzzleState, CrushoAction, PuzzleEvent> & Picking,
): ReactNode {
  const { state } = props;
  if (isStage(state))
    return (
      <Suspense>
        <TrailBoard {...(props as BoardProps<TrailState, CrushoAction, TrailEvent>)} />
        {props.act && <FocusLoadedBoard />}
      </Suspense>
    );
  return (
    <SwapBoard
      {...(props as BoardProps<HeapState, CrushoAction, CrushoEvent>)}
      labelled
      sprite={CANDIES}
      looksOf={looksOf}
      isAtRest={!hasLine(state.board)}
    />
  );
}

const MovesLeft = ({ state }: { state: PuzzleState }): ReactNode => (
  <Counter name="Moves left" spoken>
    {swapsLeft(state)}
  </Counter>
);

function Play({
  board,
  hint,
  message,
  rating,
  help,
  skip,
}: PuzzlePlayProps<PuzzleState, CrushoAction, PuzzleEvent, Hint>): ReactNode {
  const { state } = board;
  // A picked candy belongs to its board.
  const [picked, setPicked] = useState<{ cell: number | null; on: PuzzleState }>();
  return (
    <TableLayout
      counters={
        <>
          {rating}
          {isStage(state) && Object.keys(state.goals).length > 0 ? (
            <Suspense>
              <StageCounters state={state} />
            </Suspense>
          ) : (
            <MovesLeft state={state} />
          )}
        </>
      }
      board={
        <PuzzleBoard
          {...board}
          hint={hint}
          selected={picked?.on === state ? picked.cell : null}
          onSelect={(cell) =>
            setPicked(cell !== null && state.board[cell] ? { cell, on: state } : undefined)
          }
        />
      }
      message={message}
      tools={
        <>
          {help}
          {skip}
        </>
      }
    />
  );
}

const effects: Effects = (...place) => {
  const playHeap = heapEffects(...place);
  let playStage: Promise<ReturnType<Effects>> | undefined;
  return (board) => {
    if (!isStage(stateOf(board.round) as PuzzleState)) return playHeap(board);
    playStage ??= import('./trail/effects').then((stage) => stage.effects(...place));
    // A round goes on without its effects if they do not load.
    playStage.then(
      (play) => play(board),
      () => {},
    );
  };
};

function goalOf({ puzzle }: PuzzleState): string {
  const swaps = `in ${pluralize(puzzle.swaps, 'swap')}`;
  if (!('goal' in puzzle)) return `empty the board ${swaps}`;
  const { goal, left } = puzzle;
  if (goal.kind === 'better') return 'find a better swap';
  if (goal.kind === 'pair') return `swap two specials together, ${swaps}`;
  if (goal.kind !== 'all') return `make a ${goal.kind} ${swaps}`;
  const tasks = Object.entries(left).map(([what, count]) =>
    what === 'frost'
      ? 'melt the frost'
      : what === 'crates'
        ? 'break the crates'
        : `crush ${count} ${what}`,
  );
  return `${new Intl.ListFormat('en-GB').format(tasks)} ${swaps}`;
}

/** What a swap can be expected to do, where that is what the goal asks about. */
function outlookIn(state: PuzzleState): string | undefined {
  if (isStage(state) && state.outlook !== undefined)
    return `On average, that swap ${outlookText(state.puzzle, state.outlook)}.`;
}

export const puzzles = puzzleView({
  rules: crushoPuzzles,
  themes: THEMES,
  goal: goalOf,
  mistake: (state) =>
    outlookIn(state) ??
    (isStage(state) ? 'That swap does not do it.' : 'That would leave candies behind.'),
  success: (state) => outlookIn(state) ?? '',
  loadHelp: async () => (await import('./puzzleHelp')).help,
  inputs: () => INPUTS,
  aspect: 1,
  layout: { className: styles.table },
  effects,
  Board: PuzzleBoard,
  Counters: MovesLeft,
  Play,
});
