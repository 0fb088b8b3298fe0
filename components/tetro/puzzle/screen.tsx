// The screen of a round with given pieces and no gravity, which puzzles and made puzzles share.
import { ArrowUpToLine } from 'lucide-react';
import { type CSSProperties, type ReactNode, useMemo } from 'react';
import { useSetting } from '@/components/player/context';
import type { PuzzlePlayProps } from '@/components/puzzle/puzzleLevel';
import { Counter } from '@/components/table/Counter';
import type { BoardProps } from '@/components/table/levelView';
import { TableLayout } from '@/components/table/TableLayout';
import { Button } from '@/components/ui/Button';
import type { Input } from '@/components/ui/keys';
import { lazyPart } from '@/components/ui/lazyPart';
import { pluralize } from '@/lib/engine/format';
import type { TetroEvent } from '@/lib/games/tetro/events';
import { BUTTONS, KEYS } from '@/lib/games/tetro/manifest';
import {
  piecesLeft,
  type PuzzleAction,
  type PuzzleState,
  restsTooHigh,
  UNSEEN_ROWS,
} from '@/lib/games/tetro/puzzle/rules';
import type { PieceMark, Well as Cells } from '@/lib/games/tetro/well';
import type { Facts } from '@/lib/player/facts';
import { settingIn } from '@/lib/player/settings';
import { effectsFor } from '../effects';
import { MakeFromStep } from '../MakeFromStep';
import { padFor, Pads } from '../Pad';
import { rebound } from '../tetromino/bindings';
import { LEFT_THUMB, RIGHT_THUMB, STEERING } from '../tetromino/inputs';
import { Held, Next } from '../tetromino/Trays';
import { Well } from '../tetromino/Well';
import { useGestures } from '../useGestures';
import styles from './Puzzle.module.css';
import { usePuzzleControls } from './usePuzzleControls';

const INPUTS: readonly Input[] = [
  ...STEERING,
  { command: 'lift', label: 'Lift the piece back to the top', keys: ['Backspace'], buttons: ['X'] },
];

const TOO_HIGH = 'The stack is too high for a piece here.';

const heightOf = (well: Cells): number => well.length - UNSEEN_ROWS;

/** The well is as tall as its puzzle needs, and as large as its parent allows. */
function PuzzleWell(
  props: BoardProps<PuzzleState, PuzzleAction, TetroEvent> & { hint?: PieceMark },
): ReactNode {
  const height = heightOf(props.state.well);
  return (
    <div className={styles.room} style={{ '--rows': height } as CSSProperties}>
      <div>
        <Well {...props} height={height} />
      </div>
    </div>
  );
}

const PiecesLeft = ({ state }: { state: PuzzleState }): ReactNode => (
  <Counter name="Pieces left" spoken>
    {piecesLeft(state).length}
  </Counter>
);

export function Play(
  props: PuzzlePlayProps<PuzzleState, PuzzleAction, TetroEvent, PieceMark>,
): ReactNode {
  const { board, live, hint, message, rating, help, skip } = props;
  const { state } = board;
  const [keys, buttons] = [useSetting(KEYS), useSetting(BUTTONS)];
  const controls = usePuzzleControls(
    useMemo(() => rebound(INPUTS, keys, buttons), [keys, buttons]),
    live,
  );
  return (
    <TableLayout
      gestures={useGestures(controls)}
      counters={
        <>
          {rating}
          {state.keys ? (
            <Counter name="Presses">{`${state.presses} of ${state.keys}`}</Counter>
          ) : (
            <PiecesLeft state={state} />
          )}
        </>
      }
      message={
        live && !hint && state.piece && restsTooHigh(state.well, state.piece) ? TOO_HIGH : message
      }
      board={
        <div className={styles.cabinet}>
          <div className={styles.side}>
            {state.canHold && <Held held={state.held} canHold controls={controls} />}
            {help}
            {skip}
          </div>
          <PuzzleWell {...board} hint={hint} />
          <div className={styles.side} data-crowded={state.queue.length > 6 || undefined}>
            <Next queue={state.queue} count={state.queue.length} />
            <Button {...padFor(controls, 'lift')}>
              <ArrowUpToLine size={16} />
              Lift
            </Button>
          </div>
        </div>
      }
      tools={<Pads controls={controls} inputs={LEFT_THUMB} />}
      aside={<Pads controls={controls} inputs={RIGHT_THUMB} />}
    />
  );
}

export function goalOf({ goal: { kind, count }, keys }: PuzzleState): string {
  const words = {
    clear: 'empty the board',
    rows: `clear ${pluralize(count, 'row')}`,
    tspin: `clear ${pluralize(count, 'row')} with a T-spin`,
    flat: `place ${pluralize(count, 'piece')} and cover no cell`,
    b2b: `${count} big clears back to back`,
  }[kind];
  return keys ? `${words} in ${pluralize(keys, 'press', 'presses')}` : words;
}

export const SCREEN = {
  inputs: (facts: Facts) => rebound(INPUTS, settingIn(facts, KEYS), settingIn(facts, BUTTONS)),
  aspect: 10 / 13,
  layout: { className: styles.table },
  effects: effectsFor(heightOf),
  Board: PuzzleWell,
  Counters: PiecesLeft,
  MenuItems: lazyPart(async () => (await import('../tetromino/Handling')).HandlingPage),
  ReviewButtons: MakeFromStep,
};
