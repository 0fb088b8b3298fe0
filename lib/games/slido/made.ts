// A position that a player has set out, played as in the classic level.
import * as v from 'valibot';
import { defineMadeRules, type MadeFormat } from '@/lib/engine/made';
import { starsFor } from '@/lib/engine/stars';
import { slido, type SlidoState } from './classic';
import { SLIDO } from './manifest';
import { boardOf, playableBoard } from './position';

const Whole = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(999));
const Schema = v.object({ tiles: v.array(Whole), fewest: Whole });

/** `fewest` is what the maker's solver proved. It decides only the stars. */
export type MadePosition = v.InferOutput<typeof Schema>;
type MadeState = SlidoState & Pick<MadePosition, 'fewest'>;

const FORMAT: MadeFormat<MadePosition, SlidoState> = {
  schema: Schema,
  example: { tiles: [1, 5, 2, 4, 0, 3, 7, 8, 6], fewest: 4 },
  start({ tiles, fewest }) {
    const board = playableBoard(boardOf(tiles));
    if ('problem' in board) return board;
    const state: MadeState = { ...slido.deal({ seed: 0, tiles: board.value }), fewest };
    return { value: state };
  },
};

export const slidoMade = defineMadeRules(SLIDO, FORMAT, {
  ...slido,
  stars(state) {
    const { moves, fewest } = state as MadeState;
    return starsFor(moves, [3 * fewest, 1.5 * fewest]);
  },
});
