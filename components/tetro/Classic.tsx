import type { CSSProperties, ReactNode } from 'react';
import { SpokenCounter } from '@/components/table/Counter';
import { Head } from '@/components/table/Head';
import type { Level, PlayProps } from '@/components/table/level';
import { scoreOf, stateOf, statusOf } from '@/lib/engine/round';
import {
  type ClassicAction,
  type ClassicState,
  countFullRows,
  FALL_MS,
  HEIGHT,
  ROWS_TO_WIN,
  SAFE_ROWS,
  tetroClassic,
} from '@/lib/games/tetro/classic';
import { duration } from '@/lib/games/words';
import styles from './Classic.module.css';
import { DOWN, DROP, LEFT, RIGHT, STEERING_KEYS } from './inputs';
import { Pad } from './Pad';
import { PiecePreview } from './PiecePreview';
import { RoundButtons } from './RoundButtons';
import { TetroBoard } from './TetroBoard';
import { type Scheme, useDriver } from './useDriver';
import { useFall } from './useFall';

const SCHEME: Scheme<ClassicAction> = {
  inputs: [LEFT, RIGHT, DOWN, DROP],
  repeat: { delay: 200, every: 70 },
};

function ClassicPlay(props: PlayProps<ClassicState, ClassicAction>): ReactNode {
  const { state, controls } = props;
  const driver = useDriver(props, SCHEME);
  const rows = `${countFullRows(state)} of ${ROWS_TO_WIN}`;
  useFall(driver.running ? FALL_MS : null, state.locked, () => controls.act('fall'));

  return (
    <div className={styles.classic}>
      <TetroBoard well={state.well} piece={state.piece} driver={driver}>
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
      </TetroBoard>
      <div className={styles.margin}>
        <div className={styles.buttons}>
          <Pad driver={driver} inputs={SCHEME.inputs} />
          <RoundButtons driver={driver} onReset={controls.next} />
        </div>
        <Head className={styles.head} />
      </div>
    </div>
  );
}

export const classic: Level<ClassicState, ClassicAction> = {
  game: tetroClassic,
  instruction: 'Steer with ← and →. Fill five rows, and stay below the line.',
  rules: [
    'Click the board to start. A piece falls one cell every second, and locks when it can fall no further.',
    'A full row turns green and stays. Five green rows win.',
    'A piece that locks above the dashed line loses the round.',
    'On a touch screen, use the buttons, or drag sideways to steer and swipe down to drop.',
  ],
  keys: STEERING_KEYS,
  alerts: { won: 'Congrats!', lost: 'Failed' },
  summary: (round) =>
    statusOf(round) === 'won'
      ? `Filled five rows in ${duration(scoreOf(round))}`
      : `Over the line, with ${countFullRows(stateOf(round))} of ${ROWS_TO_WIN} rows`,
  Play: ClassicPlay,
};
