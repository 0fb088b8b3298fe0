import type { CSSProperties, ReactNode } from 'react';
import { Counter, SpokenCounter } from '@/components/table/Counter';
import { Head } from '@/components/table/Head';
import type { Level, PlayProps } from '@/components/table/level';
import { stateOf } from '@/lib/engine/round';
import type { TetroEvent } from '@/lib/games/tetro/events';
import {
  HIDDEN_ROWS,
  type MarathonAction,
  type MarathonState,
  PREVIEWS,
  ROWS_TO_WIN,
  speedOf,
  tetroMarathon,
} from '@/lib/games/tetro/marathon';
import { tetromino } from '@/lib/games/tetro/tetrominoes';
import { counted } from '@/lib/games/words';
import { cueFor } from './cues';
import { RUNNING, STEERING, TURNING } from './inputs';
import styles from './Marathon.module.css';
import { Pad } from './Pad';
import { PiecePreview } from './PiecePreview';
import { RoundButtons } from './RoundButtons';
import { TetroBoard } from './TetroBoard';
import { useDriver } from './useDriver';
import { WellFrame } from './WellFrame';

const INPUTS = [...STEERING, ...TURNING, ...RUNNING];
const LEFT_THUMB = STEERING.slice(0, -1);
const RIGHT_THUMB = [...TURNING, ...STEERING.slice(-1)];
const REPEAT = { delay: 150, every: 33 };

function MarathonPlay(props: PlayProps<MarathonState, MarathonAction, TetroEvent>): ReactNode {
  const { board, controls } = props;
  const { state } = board;
  const driver = useDriver(props, INPUTS, REPEAT);
  const onTap = driver.phase === 'running' ? () => driver.press('turn') : driver.run;

  return (
    <div className={styles.marathon}>
      <Head className={styles.head} />
      <div className={styles.well}>
        <WellFrame
          phase={driver.phase}
          board={<TetroBoard {...board} hiddenRows={HIDDEN_ROWS} onTap={onTap} />}
        >
          {state.cleared.map((row) => (
            <div
              key={`${state.rows} ${row}`}
              className={styles.flash}
              style={{ '--row': row - HIDDEN_ROWS } as CSSProperties}
            />
          ))}
        </WellFrame>
      </div>
      <div className={styles.side}>
        <div className={styles.tray} role="group" aria-label="Next">
          <span>Next</span>
          {state.queue.slice(0, PREVIEWS).map((kind, place) => (
            <PiecePreview key={place} piece={tetromino(kind)} />
          ))}
        </div>
        <div
          className={styles.tray}
          role="group"
          aria-label="Held"
          data-spent={!state.canHold || undefined}
        >
          <span>Held</span>
          {state.held && <PiecePreview piece={tetromino(state.held)} />}
        </div>
        <div className={styles.counters}>
          <Counter name="Score">{state.score}</Counter>
          <SpokenCounter name="Rows">{`${state.rows} of ${ROWS_TO_WIN}`}</SpokenCounter>
          <Counter name="Speed">{speedOf(state)}</Counter>
        </div>
        <div className={styles.buttons}>
          <RoundButtons driver={driver} onReset={controls.next} />
        </div>
      </div>
      <div className={styles.leftThumb}>
        <Pad driver={driver} inputs={LEFT_THUMB} />
      </div>
      <div className={styles.rightThumb}>
        <Pad driver={driver} inputs={RIGHT_THUMB} />
      </div>
    </div>
  );
}

export const marathon: Level<MarathonState, MarathonAction, TetroEvent> = {
  game: tetroMarathon,
  instruction: `Steer with ← and →, rotate with ↑, and clear ${ROWS_TO_WIN} rows.`,
  help: [
    `Click the board to start. A full row clears, and ${ROWS_TO_WIN} cleared rows win. No room for a new piece loses.`,
    'Clearing several rows at once scores more. The speed rises every five rows.',
    'A piece locks half a second after it lands. Moving it renews that time, up to 15 times.',
    'Hold puts a piece aside for later, once for each piece.',
    'On a touch screen, use the buttons, or tap to rotate, drag to steer and swipe down to drop.',
  ],
  inputs: INPUTS,
  alerts: { won: 'Congrats!', lost: 'Failed' },
  summary(round) {
    const { rows, score } = stateOf(round);
    return `Cleared ${counted(rows, 'row')} for ${counted(score, 'point')}`;
  },
  cueFor,
  Board: (board) => <TetroBoard {...board} hiddenRows={HIDDEN_ROWS} />,
  Play: MarathonPlay,
};
