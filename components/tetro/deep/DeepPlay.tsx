import { memo, type ReactNode, useMemo } from 'react';
import { CLOCK } from '@/components/table/Clock';
import { useTable } from '@/components/table/context';
import type { PlayProps } from '@/components/table/level';
import { Stage } from '@/components/table/Stage';
import type { Input } from '@/components/ui/keys';
import type { TetroEvent } from '@/lib/games/tetro/events';
import { HANDLING, KEYS } from '@/lib/games/tetro/manifest';
import { type Kind, tetromino } from '@/lib/games/tetro/tetrominoes';
import type { Piece, Well as Cells } from '@/lib/games/tetro/well';
import { useSetting } from '@/lib/stores/settings';
import { PiecePreview } from '../Blocks';
import { padFor, Pads, RoundButtons } from '../Pad';
import { Prompt } from '../Prompt';
import type { AllTheWay } from '../steering';
import { type Driver, useDriver } from '../useDriver';
import styles from './DeepPlay.module.css';
import { HALF_TURN, LEFT_THUMB, rebound, RIGHT_THUMB } from './inputs';
import { Well } from './Well';

export interface DeepState {
  well: Cells;
  piece: Piece | null;
  queue: readonly Kind[];
  held: Kind | null;
  canHold: boolean;
}

/** How the levels with a deep well differ. */
export interface Variation {
  inputs: readonly Input[];
  previews: number;
  allTheWay?: AllTheWay;
  hidesPaused?: boolean;
}

const HALF_TURN_PAD = [HALF_TURN];

const Next = memo(function Next({
  queue,
  count,
}: {
  queue: readonly Kind[];
  count: number;
}): ReactNode {
  return (
    <div className={styles.tray} role="group" aria-label="Next">
      <span>Next</span>
      {queue.slice(0, count).map((kind, place) => (
        <PiecePreview key={place} piece={tetromino(kind)} />
      ))}
    </div>
  );
});

/** The held piece's tray is its pad too. */
const Held = memo(function Held({
  held,
  canHold,
  driver,
}: Pick<DeepState, 'held' | 'canHold'> & { driver: Driver }): ReactNode {
  return (
    <div className={styles.tray} role="group" aria-label="Held" data-spent={!canHold || undefined}>
      <button type="button" {...padFor(driver, 'hold')}>
        Hold
      </button>
      {held ? (
        <PiecePreview piece={tetromino(held)} />
      ) : (
        <svg viewBox="0 0 4 2" aria-hidden="true" />
      )}
    </div>
  );
});

interface Props extends PlayProps<DeepState, unknown, TetroEvent> {
  variation: Variation;
  message?: string;
  /** One more than the level's own. */
  counter?: ReactNode;
}

export function DeepPlay({ board, variation, message, counter }: Props): ReactNode {
  const { Counters } = useTable().level;
  const { state } = board;
  const bindings = useSetting(KEYS);
  const inputs = useMemo(() => rebound(variation.inputs, bindings), [variation, bindings]);
  const driver = useDriver(inputs, useSetting(HANDLING), variation.allTheWay);
  const { phase } = driver;

  return (
    <Stage
      className={styles.stage}
      counters={
        <>
          <Counters state={state} time={CLOCK} />
          {counter}
        </>
      }
      message={message}
      board={
        <div
          className={styles.cabinet}
          data-running={phase === 'running' || undefined}
          data-hidden={(variation.hidesPaused && phase === 'paused') || undefined}
        >
          <div className={styles.side}>
            <Held held={state.held} canHold={state.canHold} driver={driver} />
            <RoundButtons driver={driver} />
          </div>
          <div className={styles.middle}>
            <Well
              {...board}
              onTap={phase === 'running' ? (moment) => driver.press('turn', moment) : driver.run}
            />
            <Prompt phase={phase} inputs={inputs} />
          </div>
          <div className={styles.side}>
            <Next queue={state.queue} count={variation.previews} />
            {variation.inputs.includes(HALF_TURN) && (
              <Pads driver={driver} inputs={HALF_TURN_PAD} />
            )}
          </div>
        </div>
      }
      tools={<Pads driver={driver} inputs={LEFT_THUMB} />}
      aside={<Pads driver={driver} inputs={RIGHT_THUMB} />}
    />
  );
}
