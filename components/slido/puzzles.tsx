import type { ReactNode } from 'react';
import sharedStyles from '@/components/puzzle/Puzzle.module.css';
import type { PuzzlePlayProps } from '@/components/puzzle/puzzleLevel';
import { puzzleView } from '@/components/puzzle/puzzleView';
import { Counter } from '@/components/table/Counter';
import { TableLayout } from '@/components/table/TableLayout';
import { useInputs } from '@/components/ui/useInputs';
import { pluralize } from '@/lib/engine/format';
import { type Direction, sizeOf } from '@/lib/engine/grid';
import type { SlidoEvent } from '@/lib/games/slido/classic';
import type { SlideMark } from '@/lib/games/slido/method/reasons';
import { type PuzzleState, rowsOf, slidoPuzzles } from '@/lib/games/slido/puzzle/rules';
import { THEMES } from '@/lib/games/slido/puzzle/themes';
import { effects } from './effects';
import { SLIDES } from './inputs';
import styles from './puzzles.module.css';
import { respell } from './respell';
import { type Props, TileBoard } from './SlidoBoard';

/** Plain numbers, with the tiles that the goal leaves out faded. */
function PuzzleBoard(props: Props & { state: PuzzleState }): ReactNode {
  const lookOf = (tile: number, cell: number): string =>
    !props.state.targets.includes(tile) ? 'spare' : tile === cell + 1 ? 'home' : 'away';
  return (
    <div className={styles.board}>
      <TileBoard {...props} numbered lookOf={lookOf} />
    </div>
  );
}

function Play(props: PuzzlePlayProps<PuzzleState, Direction, SlidoEvent, SlideMark>): ReactNode {
  const { board, hint, solutionLength, message, rating, help, skip } = props;
  const { moves, within: allowed = solutionLength } = board.state;
  useInputs(SLIDES, (direction) => {
    board.act?.(direction);
    return true;
  });
  return (
    <TableLayout
      counters={
        <>
          {rating}
          {allowed === Infinity ? (
            <Counter name="Moves">{moves}</Counter>
          ) : (
            <Counter name="Moves left">
              {allowed === undefined ? '?' : Math.max(0, allowed - moves)}
            </Counter>
          )}
        </>
      }
      board={<PuzzleBoard {...board} hint={hint?.move} aim={hint?.aim} />}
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

function tilesText(tiles: readonly number[]): string {
  if (tiles.length > 4) return 'the bright tiles';
  const numbers = new Intl.ListFormat('en-GB').format(tiles.map(String));
  return `${tiles.length === 1 ? 'tile' : 'tiles'} ${numbers}`;
}

function goalOf(state: PuzzleState): string {
  const { tiles, targets, within } = state;
  const rows = rowsOf(state);
  const away = targets.filter((tile) => tiles[tile - 1] !== tile);
  const named = targets.length > 4 ? away : targets;
  const order = !rows
    ? `${tilesText(named)} in place`
    : rows === sizeOf(tiles)
      ? 'all tiles in order'
      : `1 to ${targets.length} in the top ${rows > 1 ? `${rows} rows` : 'row'}`;
  return within === Infinity
    ? order
    : `${order}, in ${within ? pluralize(within, 'move') : 'the fewest moves'}`;
}

export const puzzles = puzzleView<PuzzleState, Direction, SlidoEvent, SlideMark>({
  rules: slidoPuzzles,
  themes: THEMES,
  goal: goalOf,
  mistake: () => 'That leaves too few moves.',
  success: ({ moves }) => `This time it took ${pluralize(moves, 'move')}.`,
  loadHelp: async () => (await import('./puzzleHelp')).help,
  inputs: () => SLIDES,
  aspect: 1,
  layout: { className: sharedStyles.table },
  effects,
  // A review may ask for a board that is larger than any that can be typed.
  respell: async (params) =>
    /^(\d+,){35,}\d+$/.test(params.get('tiles') ?? '') ? { value: params } : respell(params),
  Board: PuzzleBoard,
  Counters: ({ state }) => <Counter name="Moves">{state.moves}</Counter>,
  Play,
});
