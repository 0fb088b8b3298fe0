import { type ReactNode, useRef, useState } from 'react';
import { Counter } from '@/components/table/Counter';
import type { PlayProps } from '@/components/table/level';
import { Stage } from '@/components/table/Stage';
import { UndoButtons } from '@/components/table/UndoButtons';
import { Button } from '@/components/ui/Button';
import { useInputs } from '@/components/ui/useInputs';
import { OPPOSITE } from '@/lib/engine/grid';
import { lastMove, nextMove } from '@/lib/engine/round';
import type { SlidoAction, SlidoEvent, SlidoState } from '@/lib/games/slido/rules';
import { cellToSlide, countInPlace } from '@/lib/games/slido/tiles';
import { useSolutions } from '@/lib/solver/cache';
import { EnterPosition } from './EnterPosition';
import { SLIDES } from './inputs';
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
  board,
  live,
  controls,
}: PlayProps<SlidoState, SlidoAction, SlidoEvent>): ReactNode {
  const { state } = board;
  const picture = usePicture(round.deal.seed);
  const solution = useSolution(state.first, true);
  const solverFailed = useSolutions(({ failed }) => failed);
  const shown = useSolvePlayback(board);
  const { tiles } = shown.state;

  const hasHadFocus = useRef(false);
  useInputs(SLIDES, (direction) => {
    if (hasHadFocus.current) controls.act(direction);
    return hasHadFocus.current;
  });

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
      board={<SlidoBoard {...shown} hint={hintCell} onFocus={() => (hasHadFocus.current = true)} />}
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
            <Button onClick={controls.next} disabled={!lastMove(round) && !nextMove(round)}>
              Reset
            </Button>
            <Button onClick={controls.next}>Scramble</Button>
          </div>
        </div>
      }
      aside={
        <>
          {TOOLS}
          {round.deal.tiles !== undefined && (
            <MoveList
              key={round.id}
              first={state.first}
              best={solution?.moves}
              tiles={tiles}
              live={live}
              onSlide={controls.act}
              onTakeBack={(move) =>
                lastMove(round)?.action === move ? controls.undo() : controls.act(OPPOSITE[move])
              }
            />
          )}
        </>
      }
    />
  );
}
