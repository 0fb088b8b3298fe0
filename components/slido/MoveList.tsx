// A typed position's solution, to follow on a real puzzle.
import { ChevronLeft, ChevronRight } from 'lucide-react';
import { type ReactNode, useEffect, useRef } from 'react';
import type { PlayProps } from '@/components/table/levelView';
import { Button, IconButton } from '@/components/ui/Button';
import { ShareButton } from '@/components/ui/ShareButton';
import { useWakeLock } from '@/components/ui/useWakeLock';
import { type Direction, OPPOSITE } from '@/lib/engine/grid';
import { lastMove } from '@/lib/engine/round';
import type { SlidoAction, SlidoState } from '@/lib/games/slido/classic';
import { writeNotation } from '@/lib/games/slido/notation';
import { cellToSlide, positionsAlong } from '@/lib/games/slido/tiles';
import styles from './MoveList.module.css';
import type { Listed } from './useListedSolution';

type Props = PlayProps<SlidoState, SlidoAction> & Listed;

function wordsFor({ first }: SlidoState, moves: readonly Direction[]): string[] {
  const positions = positionsAlong(first, moves);
  return moves.map(
    (move, index) => `Tile ${positions[index][cellToSlide(positions[index], move)!]} ${move}`,
  );
}

/** The move to make now, between the buttons that step along the list. */
export function Stepper({ round, board, live, controls, moves, done, shorter }: Props): ReactNode {
  const next = wordsFor(board.state, moves)[done] ?? (live ? 'Thinking…' : 'Solved');

  function takeBack(): void {
    if (done < 0 || lastMove(round)?.action === moves[done - 1]) controls.undo();
    else controls.act(OPPOSITE[moves[done - 1]]);
  }

  return (
    <span className={styles.stepper} data-focus-group>
      <IconButton
        icon={ChevronLeft}
        label="Previous move"
        disabled={done === 0 || !live}
        onClick={takeBack}
      />
      <span>
        <b>{done < 0 && live ? 'Go back to rejoin' : next}</b>
        <small>
          <span>
            {done < 0 ? 'Practice: off the list' : `Practice: ${done} of ${moves.length}`}
          </span>
          {shorter && live && <b>{` (${shorter.length} would do)`}</b>}
        </small>
      </span>
      <IconButton
        icon={ChevronRight}
        label="Next move"
        disabled={!moves[done]}
        onClick={() => controls.act(moves[done])}
      />
    </span>
  );
}

export function MoveList({ board, controls, live, moves, done, shorter }: Props): ReactNode {
  useWakeLock(live);
  const list = useRef<HTMLOListElement>(null);
  useEffect(() => {
    const next = list.current?.querySelector<HTMLElement>('[aria-current]');
    if (next) list.current!.scrollTop = next.offsetTop - 2 * next.offsetHeight;
  }, [done]);

  function takeShorter(): void {
    shorter?.take();
    controls.act('restart');
  }

  return (
    <div className={styles.moves}>
      {shorter && live && (
        <Button
          tone="accent"
          onClick={takeShorter}
        >{`Start again with ${shorter.length} moves`}</Button>
      )}
      <ol ref={list} aria-label="Moves of the solution" tabIndex={0}>
        {wordsFor(board.state, moves).map((move, index) => (
          <li key={index} aria-current={index === done ? 'step' : undefined}>
            {move}
          </li>
        ))}
      </ol>
      <ShareButton
        name="Copy moves"
        shared={moves.length > 0 ? { words: writeNotation(moves) } : undefined}
      />
    </div>
  );
}
