import { ChevronLeft, ChevronRight } from 'lucide';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { IconButton } from '@/components/ui/Button';
import type { Direction } from '@/lib/engine/grid';
import { cellToSlide, positionsAlong, type Tiles } from '@/lib/games/slido/tiles';
import styles from './MoveList.module.css';

interface Props {
  first: Tiles;
  /** The best solution so far. */
  best?: readonly Direction[];
  tiles: Tiles;
  live: boolean;
  onSlide(direction: Direction): void;
  onTakeBack(direction: Direction): void;
}

/** A typed position's solution, to follow on a real puzzle. */
export function MoveList({ first, best, tiles, live, onSlide, onTakeBack }: Props): ReactNode {
  // A shorter solution does not take the place of one that is being followed.
  const [listed, setListed] = useState(best);
  if (best !== listed && (!listed || String(tiles) === String(first))) setListed(best);
  const moves = listed ?? [];
  const positions = positionsAlong(first, moves);
  const done = positions.findIndex((position) => String(position) === String(tiles));
  const list = useRef<HTMLOListElement>(null);
  useEffect(() => {
    const next = list.current?.querySelector<HTMLElement>('[aria-current]');
    if (next) list.current!.scrollTop = next.offsetTop - 2 * next.offsetHeight;
  }, [done]);

  return (
    <div className={styles.moves} data-focus-group>
      <div className={styles.steps}>
        <IconButton
          icon={ChevronLeft}
          label="Previous move"
          disabled={!live || done < 1}
          onClick={() => onTakeBack(moves[done - 1])}
        />
        <span>{done < 0 ? 'Restart to rejoin' : `${done} of ${moves.length}`}</span>
        <IconButton
          icon={ChevronRight}
          label="Next move"
          disabled={!live || !moves[done]}
          onClick={() => onSlide(moves[done])}
        />
      </div>
      <ol ref={list} aria-label="Moves of the solution" tabIndex={0}>
        {moves.map((move, index) => (
          <li key={index} aria-current={index === done ? 'step' : undefined}>
            Tile <b>{positions[index][cellToSlide(positions[index], move)!]}</b> {move}
          </li>
        ))}
      </ol>
    </div>
  );
}
