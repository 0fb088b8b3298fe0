import type { ReactNode } from 'react';
import type { BoardProps } from '@/components/table/levelView';
import { COLOURS } from '@/lib/games/crusho/board';
import {
  type CrushoAction,
  type CrushoEvent,
  type CrushoState,
  dueAction,
} from '@/lib/games/crusho/rules';
import { assetUrl } from '@/lib/site';
import type { Look } from './CandyCell';
import { type Picking, SwapBoard } from './SwapBoard';

export const CANDIES = { url: assetUrl('art/candies.svg'), length: COLOURS.length };

const looksOf = ({ board }: CrushoState): Look[] =>
  board.map((colour) => ({ words: colour, picture: COLOURS.indexOf(colour) }));

export function CrushoBoard(
  props: BoardProps<CrushoState, CrushoAction, CrushoEvent> & Picking,
): ReactNode {
  const { state } = props;
  return (
    <SwapBoard
      {...props}
      labelled
      sprite={CANDIES}
      looksOf={looksOf}
      isAtRest={!dueAction(state)}
    />
  );
}
