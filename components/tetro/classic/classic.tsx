import type { ReactNode } from 'react';
import { CLOCK } from '@/components/table/Clock';
import { Counter } from '@/components/table/Counter';
import { LeaveButton } from '@/components/table/LeaveButton';
import type { LevelView, PlayProps } from '@/components/table/levelView';
import { TableLayout } from '@/components/table/TableLayout';
import { ByDevice } from '@/components/ui/ByDevice';
import {
  type ClassicAction,
  type ClassicState,
  countFullRows,
  HEIGHT,
  ROWS_TO_WIN,
  tetroClassic,
} from '@/lib/games/tetro/classic';
import type { TetroEvent } from '@/lib/games/tetro/events';
import { PiecePreview } from '../Blocks';
import { effectsFor } from '../effects';
import { DOWN, DROP, LEFT, RIGHT, RUNNING } from '../inputs';
import { MakeFromStep } from '../MakeFromStep';
import { Pads, PauseButton } from '../Pad';
import { Prompt } from '../Prompt';
import { useGestures } from '../useGestures';
import { useTetroControls } from '../useTetroControls';
import styles from './classic.module.css';
import { ClassicBoard } from './ClassicBoard';
import { words } from './words';

const LEFT_THUMB = [LEFT, RIGHT];
const RIGHT_THUMB = [DOWN, DROP];
const INPUTS = [...LEFT_THUMB, ...RIGHT_THUMB, ...RUNNING];
const HANDLING = { delay: 200, repeat: 70, softDrop: 110 };

function Counters({ state, time }: { state: ClassicState; time: ReactNode }): ReactNode {
  return (
    <>
      <Counter name="Time" width={6}>
        {time}
      </Counter>
      <Counter name="Rows" spoken>{`${countFullRows(state)} of ${ROWS_TO_WIN}`}</Counter>
      <div className={styles.next} data-counter>
        <span>Next</span>
        <PiecePreview piece={state.next} />
      </div>
    </>
  );
}

function ClassicPlay({ board }: PlayProps<ClassicState, ClassicAction, TetroEvent>): ReactNode {
  const controls = useTetroControls(INPUTS, HANDLING);
  return (
    <TableLayout
      gestures={useGestures(controls)}
      counters={<Counters state={board.state} time={CLOCK} />}
      board={
        <>
          <ClassicBoard {...board} />
          <Prompt phase={controls.phase} inputs={INPUTS} />
        </>
      }
      tools={<Pads controls={controls} inputs={LEFT_THUMB} />}
      aside={<Pads controls={controls} inputs={RIGHT_THUMB} />}
      bar={
        <>
          <PauseButton controls={controls} />
          <LeaveButton name="Reset" onClick={controls.reset} />
        </>
      }
    />
  );
}

export const classic: LevelView<ClassicState, ClassicAction, TetroEvent> = {
  rules: tetroClassic,
  instruction: (
    <ByDevice
      touch="Fill five rows, and stay under the red line."
      keys="Steer with ← and →. Fill five rows under the red line."
    />
  ),
  inputs: () => INPUTS,
  aspect: 10 / 12,
  ...words,
  effects: effectsFor(() => HEIGHT),
  layout: { className: styles.table, stacked: true },
  Board: ClassicBoard,
  ReviewButtons: MakeFromStep,
  Counters,
  Play: ClassicPlay,
};
