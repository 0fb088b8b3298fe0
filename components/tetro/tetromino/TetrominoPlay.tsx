import { type ReactNode, useMemo } from 'react';
import { useSetting } from '@/components/player/context';
import { CLOCK } from '@/components/table/Clock';
import { useTable } from '@/components/table/context';
import { LeaveButton } from '@/components/table/LeaveButton';
import type { PlayProps } from '@/components/table/levelView';
import { TableLayout } from '@/components/table/TableLayout';
import type { Input } from '@/components/ui/keys';
import type { TetroEvent } from '@/lib/games/tetro/events';
import { BUTTONS, HANDLING, KEYS } from '@/lib/games/tetro/manifest';
import { COUNTED_START } from '@/lib/games/tetro/presses';
import type { Kind } from '@/lib/games/tetro/tetrominoes';
import type { Piece, Well as Cells } from '@/lib/games/tetro/well';
import { Pads, PauseButton } from '../Pad';
import { Prompt } from '../Prompt';
import type { HeldActions } from '../steering';
import { useGestures } from '../useGestures';
import { useTetroControls } from '../useTetroControls';
import { rebound } from './bindings';
import styles from './TetrominoPlay.module.css';
import { HALF_TURN, LEFT_THUMB, RIGHT_THUMB } from './inputs';
import { Held, Next } from './Trays';
import { Well } from './Well';

export interface TetrominoState {
  well: Cells;
  piece: Piece | null;
  queue: readonly Kind[];
  held: Kind | null;
  canHold: boolean;
}

/** How `marathon`, `sprint` and `survival` differ. */
export interface Variation {
  inputs: readonly Input[];
  previews: number;
  held: HeldActions;
}

const HALF_TURN_PAD = [HALF_TURN];

interface Props extends PlayProps<TetrominoState, unknown, TetroEvent> {
  variation: Variation;
  message?: string;
  /** One more than the level's own. */
  counter?: ReactNode;
}

export function TetrominoPlay({ board, variation, message, counter }: Props): ReactNode {
  const { Counters } = useTable().view;
  const { state } = board;
  const [keys, buttons] = [useSetting(KEYS), useSetting(BUTTONS)];
  const inputs = useMemo(
    () => rebound(variation.inputs, keys, buttons),
    [variation, keys, buttons],
  );
  const controls = useTetroControls(inputs, useSetting(HANDLING), variation.held, COUNTED_START);
  const { phase } = controls;

  return (
    <TableLayout
      gestures={useGestures(controls)}
      counters={
        <>
          <Counters state={state} time={CLOCK} />
          {counter}
        </>
      }
      message={message}
      board={
        <div className={styles.cabinet}>
          <div className={styles.side}>
            <Held held={state.held} canHold={state.canHold} controls={controls} />
            <PauseButton controls={controls} />
          </div>
          <div className={styles.middle}>
            <Well {...board} />
            <Prompt phase={phase} inputs={inputs} />
          </div>
          <div className={styles.side}>
            <Next queue={state.queue} count={variation.previews} />
            <LeaveButton name="Reset" tone="quiet" onClick={controls.reset} />
            {variation.inputs.includes(HALF_TURN) && (
              <Pads controls={controls} inputs={HALF_TURN_PAD} />
            )}
          </div>
        </div>
      }
      tools={<Pads controls={controls} inputs={LEFT_THUMB} />}
      aside={<Pads controls={controls} inputs={RIGHT_THUMB} />}
    />
  );
}
