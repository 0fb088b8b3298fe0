// A typed position's solution, to follow on a real puzzle.
import { ChevronLeft, ChevronRight } from 'lucide';
import { type ReactNode, useEffect, useRef } from 'react';
import type { PlayProps } from '@/components/table/level';
import { Button, IconButton } from '@/components/ui/Button';
import { type Direction, OPPOSITE } from '@/lib/engine/grid';
import { lastMove } from '@/lib/engine/round';
import type { SlidoAction, SlidoState } from '@/lib/games/slido/classic';
import { cellToSlide, positionsAlong } from '@/lib/games/slido/tiles';
import styles from './MoveList.module.css';
import type { Listed } from './useListedSolution';

type Props = PlayProps<SlidoState, SlidoAction> & Listed;

/** Each move in words, and how many have been made: -1 if the board has left the list. */
function follow(
  { first, tiles }: SlidoState,
  moves: readonly Direction[],
): { words: string[]; done: number } {
  const positions = positionsAlong(first, moves);
  return {
    words: moves.map(
      (move, index) => `Tile ${positions[index][cellToSlide(positions[index], move)!]} ${move}`,
    ),
    done: positions.findIndex((position) => String(position) === String(tiles)),
  };
}

/** The move to make now, between the buttons that step along the list. */
export function Stepper({ round, board, controls, moves }: Props): ReactNode {
  const { words, done } = follow(board.state, moves);

  function takeBack(): void {
    if (lastMove(round)?.action === moves[done - 1]) controls.undo();
    else controls.act(OPPOSITE[moves[done - 1]]);
  }

  return (
    <span className={styles.stepper} data-focus-group>
      <IconButton icon={ChevronLeft} label="Previous move" disabled={done < 1} onClick={takeBack} />
      <span>
        <b>{done < 0 ? 'Restart to rejoin' : (words[done] ?? 'Thinking…')}</b>
        <small>{done < 0 ? 'Practice: no win' : `Practice: ${done} of ${moves.length}`}</small>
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

export function MoveList({ board, controls, live, moves, shorter }: Props): ReactNode {
  const { words, done } = follow(board.state, moves);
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
        {words.map((move, index) => (
          <li key={index} aria-current={index === done ? 'step' : undefined}>
            {move}
          </li>
        ))}
      </ol>
    </div>
  );
}
