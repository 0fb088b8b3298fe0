import type { ReactNode } from 'react';
import { SiteLink } from '@/components/frame/SiteLink';
import buttons from '@/components/ui/Button.module.css';
import type { Piece, Well } from '@/lib/games/tetro/well';

const PIECES_TO_COME = 5;

/** Classic's pieces are not tetrominoes, so it has no queue, and gives only its board. */
interface Step {
  well: Well;
  piece: Piece | null;
  held?: string | null;
  queue?: readonly string[];
}

/** Takes a review's position to the maker. */
export function MakeFromStep({ state: { well, piece, held, queue } }: { state: Step }): ReactNode {
  const board = well
    .filter((row) => row.some(Boolean) && !row.every(Boolean))
    .map((row) => row.map((kind) => (!kind ? '_' : kind.length === 1 ? kind : 'X')).join(''));
  const pieces = queue ? [piece?.kind, held, ...queue.slice(0, PIECES_TO_COME)] : [];
  const hash = `game=tetro&board=${board.join('/')}&pieces=${pieces.join('')}`;
  return (
    <SiteLink className={buttons.button} to="make" hash={hash}>
      Make a puzzle
    </SiteLink>
  );
}
