import { type ReactNode, useRef } from 'react';
import type { BoardProps } from '@/components/table/levelView';
import { useSettled } from '@/components/ui/useSettled';
import type { CrushoAction } from '@/lib/games/crusho/rules';
import {
  dueAction,
  isDone,
  movesLeft,
  type TrailEvent,
  type TrailState,
} from '@/lib/games/crusho/trail/rules';
import type { Look } from '../CandyCell';
import { type Picking, SwapBoard } from '../SwapBoard';
import { pieceName } from './describe';
import { FINALE, speedUpOf } from './pace';
import { pictureOf, pictureOfFrost, PIECES } from './pictures';
import styles from './Trail.module.css';

const FROST_WORDS = ['', ', frost', ', frost, two layers'];

function looksOf({ board, frost }: TrailState): Look[] {
  return board.map((piece, cell) => ({
    words: pieceName(piece) + FROST_WORDS[frost[cell]],
    description:
      piece.kind === 'rocket' ? `clears its ${piece.upright ? 'column' : 'row'}` : undefined,
    picture: pictureOf(piece),
    floor: pictureOfFrost(frost[cell]),
    fixed: piece.kind === 'crate' ? 'block' : piece.kind === 'none' ? 'hole' : undefined,
  }));
}

export function TrailBoard({
  onSettled,
  ...props
}: BoardProps<TrailState, CrushoAction, TrailEvent> & Picking): ReactNode {
  const { state, change } = props;
  const frame = useRef<HTMLDivElement>(null);
  // The frame's own animation keeps the result waiting until the spare moves have gone off.
  useSettled(frame, state, onSettled);
  const finaleMs = FINALE.startMs + FINALE.eachMs * movesLeft(state) + FINALE.endMs;
  return (
    <div
      ref={frame}
      className={styles.frame}
      data-shaped={state.board.some(({ kind }) => kind === 'none') || undefined}
      data-finale={(change && isDone(state)) || undefined}
      style={{ animationDuration: `${finaleMs}ms` }}
    >
      <SwapBoard
        {...props}
        sprite={PIECES}
        looksOf={looksOf}
        isAtRest={!dueAction(state)}
        speedUp={speedUpOf(state)}
      />
    </div>
  );
}
