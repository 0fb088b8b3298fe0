import type { ReactNode } from 'react';
import { CLOCK } from '@/components/table/Clock';
import { Counter } from '@/components/table/Counter';
import type { Level, PlayProps } from '@/components/table/level';
import { Stage } from '@/components/table/Stage';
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
import { DOWN, DROP, LEFT, RIGHT, RUNNING } from '../inputs';
import { Pads, RoundButtons } from '../Pad';
import { Prompt } from '../Prompt';
import { useDriver } from '../useDriver';
import styles from './classic.module.css';
import { ClassicBoard } from './ClassicBoard';

const PADS = [LEFT, RIGHT, DOWN, DROP];
const INPUTS = [...PADS, ...RUNNING];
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
  const driver = useDriver(INPUTS, HANDLING);
  return (
    <Stage
      stacked
      className={styles.stage}
      counters={<Counters state={board.state} time={CLOCK} />}
      board={
        <>
          <ClassicBoard {...board} onTap={driver.run} />
          <Prompt phase={driver.phase} inputs={INPUTS} />
        </>
      }
      tools={<Pads driver={driver} inputs={PADS} />}
      bar={<RoundButtons driver={driver} />}
    />
  );
}

export const classic: Level<ClassicState, ClassicAction, TetroEvent> = {
  game: tetroClassic,
  instruction: (
    <ByDevice
      touch="Fill five rows, and stay under the red line."
      keys="Steer with ← and →. Fill five rows under the red line."
    />
  ),
  inputs: () => INPUTS,
  alerts: { won: 'Congrats!', lost: 'Failed' },
  aspect: 10 / 12,
  extras: async () => (await import('./extras')).extras,
  show: async () => (await import('../effects')).showFor(HEIGHT),
  Board: ClassicBoard,
  Counters,
  Play: ClassicPlay,
};
