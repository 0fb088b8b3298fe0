import type { CSSProperties, ReactNode } from 'react';
import { SpokenCounter } from '@/components/table/Counter';
import { Head } from '@/components/table/Head';
import type { Level, PlayProps } from '@/components/table/level';
import { scoreOf, stateOf, statusOf } from '@/lib/engine/round';
import {
  type ClassicAction,
  type ClassicState,
  countFullRows,
  HEIGHT,
  ROWS_TO_WIN,
  SAFE_ROWS,
  tetroClassic,
} from '@/lib/games/tetro/classic';
import type { TetroEvent } from '@/lib/games/tetro/events';
import { duration } from '@/lib/games/words';
import styles from './Classic.module.css';
import { cueFor } from './cues';
import { RUNNING, STEERING } from './inputs';
import { Pad } from './Pad';
import { PiecePreview } from './PiecePreview';
import { RoundButtons } from './RoundButtons';
import { TetroBoard } from './TetroBoard';
import { useDriver } from './useDriver';
import { WellFrame } from './WellFrame';

const INPUTS = [...STEERING, ...RUNNING];
const REPEAT = { delay: 200, every: 70 };

function ClassicPlay(props: PlayProps<ClassicState, ClassicAction, TetroEvent>): ReactNode {
  const { board, controls } = props;
  const { state } = board;
  const driver = useDriver(props, INPUTS, REPEAT);
  const rows = `${countFullRows(state)} of ${ROWS_TO_WIN}`;

  return (
    <div className={styles.classic}>
      <WellFrame phase={driver.phase} board={<TetroBoard {...board} onTap={driver.run} />}>
        <div
          className={styles.danger}
          style={{ '--share': 1 - SAFE_ROWS / HEIGHT } as CSSProperties}
        >
          <span>Stay below this line</span>
        </div>
        <div className={styles.readout}>
          <div className={styles.next}>
            Next <PiecePreview piece={state.next} />
          </div>
          <SpokenCounter name="Rows">{rows}</SpokenCounter>
        </div>
      </WellFrame>
      <div className={styles.margin}>
        <div className={styles.buttons}>
          <Pad driver={driver} inputs={STEERING} />
          <RoundButtons driver={driver} onReset={controls.next} />
        </div>
        <Head className={styles.head} />
      </div>
    </div>
  );
}

export const classic: Level<ClassicState, ClassicAction, TetroEvent> = {
  game: tetroClassic,
  instruction: 'Steer with ← and →. Fill five rows, and stay below the line.',
  help: [
    'Click the board to start. A piece falls one cell every second, and locks when it can fall no further.',
    'A full row turns green and stays. Five green rows win.',
    'A piece that locks above the dashed line loses the round.',
    'On a touch screen, use the buttons, or drag sideways to steer and swipe down to drop.',
  ],
  inputs: INPUTS,
  alerts: { won: 'Congrats!', lost: 'Failed' },
  summary: (round) =>
    statusOf(round) === 'won'
      ? `Filled five rows in ${duration(scoreOf(round))}`
      : `Over the line, with ${countFullRows(stateOf(round))} of ${ROWS_TO_WIN} rows`,
  cueFor,
  Board: TetroBoard,
  Play: ClassicPlay,
};
