import { type ReactNode, useState } from 'react';
import { Counter } from '@/components/table/Counter';
import type { PlayProps } from '@/components/table/level';
import { Stage } from '@/components/table/Stage';
import { UndoButtons } from '@/components/table/UndoButtons';
import { Button } from '@/components/ui/Button';
import { OPPOSITE } from '@/lib/engine/grid';
import type { SlidoAction, SlidoState } from '@/lib/games/slido/rules';
import { cellToSlide, countInPlace } from '@/lib/games/slido/tiles';
import { useSolutions } from '@/lib/stores/solutions';
import { EnterPosition } from './EnterPosition';
import { MoveList } from './MoveList';
import { PhotoButton } from './PhotoButton';
import { PictureOptions } from './PictureOptions';
import { usePicture } from './pictures';
import { Preview } from './Preview';
import { Shortest } from './Shortest';
import { SlidoBoard } from './SlidoBoard';
import styles from './SlidoPlay.module.css';
import { useSolution } from './useSolution';
import { useSolvePlayback } from './useSolvePlayback';

/** Made once, so that a move does not render them again. */
const TOOLS = (
  <>
    <EnterPosition />
    <PhotoButton />
    <PictureOptions />
  </>
);

export function SlidoPlay({
  round,
  state,
  change,
  live,
  controls,
}: PlayProps<SlidoState, SlidoAction>): ReactNode {
  const picture = usePicture(round.deal.seed);
  const solution = useSolution(state.first, true);
  const solverFailed = useSolutions(({ failed }) => failed);
  const { tiles, from } = useSolvePlayback(change?.action === 'solve' ? state.givenUpAt : null) ?? {
    tiles: state.tiles,
    from: change?.from.tiles,
  };

  // A hint belongs to one state, and shows only while that state does.
  const [hintedState, setHintedState] = useState<SlidoState>();

  const hintMove = useSolution(hintedState === state ? state.tiles : null)?.moves[0];
  const hintCell = hintMove ? cellToSlide(tiles, hintMove) : null;

  function hint(): void {
    controls.assist();
    setHintedState(state);
  }

  function message(): string | undefined {
    if (hintCell !== null) return `Slide tile ${tiles[hintCell]} ${hintMove}.`;
    if (hintedState === state)
      return solverFailed ? 'The solver could not be started.' : 'Thinking…';
    if (round.deal.tiles && live) return 'A typed position is practice: it counts no win.';
  }

  return (
    <Stage
      className={styles.stage}
      message={message()}
      info={
        <div className={styles.info}>
          <div className={styles.counters}>
            <Counter name="Moves">{state.moves}</Counter>
            <Counter name="In place">{`${countInPlace(tiles)} of ${tiles.length - 1}`}</Counter>
            <Shortest tiles={state.first} answer={solution} />
          </div>
          <Preview picture={picture} />
        </div>
      }
      board={
        <SlidoBoard
          tiles={tiles}
          from={from}
          picture={picture}
          hint={hintCell}
          onSlide={controls.act}
        />
      }
      bar={
        <div className={styles.bar}>
          <div>
            <Button onClick={() => controls.act('solve')} disabled={!live}>
              Solve
            </Button>
            <Button onClick={hint} disabled={!live}>
              Hint
            </Button>
            <div className={styles.undo}>
              <UndoButtons />
            </div>
          </div>
          <div>
            <Button onClick={() => controls.act('restart')} disabled={!live}>
              Restart
            </Button>
            <Button
              onClick={controls.next}
              disabled={round.steps.length + round.undone.length === 0}
            >
              Reset
            </Button>
            <Button onClick={controls.next}>Scramble</Button>
          </div>
        </div>
      }
      aside={
        <>
          {TOOLS}
          {round.deal.tiles && (
            <MoveList
              key={round.id}
              first={state.first}
              best={solution?.moves}
              tiles={tiles}
              live={live}
              onSlide={controls.act}
              onTakeBack={(move) =>
                round.steps.at(-1)?.action === move ? controls.undo() : controls.act(OPPOSITE[move])
              }
            />
          )}
        </>
      }
    />
  );
}
