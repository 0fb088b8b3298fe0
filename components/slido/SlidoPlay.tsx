import type { ReactNode } from 'react';
import { Counter } from '@/components/table/Counter';
import type { PlayProps } from '@/components/table/level';
import { Stage } from '@/components/table/Stage';
import { Button } from '@/components/ui/Button';
import type { SlidoAction, SlidoState } from '@/lib/games/slido/rules';
import { countInPlace } from '@/lib/games/slido/tiles';
import { PictureOptions } from './PictureOptions';
import { usePicture } from './pictures';
import { Preview } from './Preview';
import { SlidoBoard } from './SlidoBoard';
import styles from './SlidoPlay.module.css';

export function SlidoPlay({
  round,
  state,
  change,
  live,
  controls,
}: PlayProps<SlidoState, SlidoAction>): ReactNode {
  const picture = usePicture(round.deal.seed);

  const { tiles } = state;

  return (
    <Stage
      className={styles.stage}
      info={
        <div className={styles.info}>
          <div className={styles.counters}>
            <Counter name="Moves">{state.moves}</Counter>
            <Counter name="In place">{`${countInPlace(tiles)} of ${tiles.length - 1}`}</Counter>
          </div>
          <Preview picture={picture} />
        </div>
      }
      board={
        <SlidoBoard
          tiles={tiles}
          from={change?.from.tiles}
          picture={picture}
          onSlide={controls.act}
        />
      }
      bar={
        <div className={styles.bar}>
          <div>
            <Button onClick={() => controls.act('solve')} disabled={!live}>
              Solve
            </Button>
          </div>
          <div>
            <Button onClick={() => controls.act('restart')} disabled={!live}>
              Restart
            </Button>
            <Button onClick={controls.next}>Scramble</Button>
            <Button onClick={controls.next} disabled={round.steps.length === 0}>
              Reset
            </Button>
          </div>
        </div>
      }
      aside={<PictureOptions />}
    />
  );
}
