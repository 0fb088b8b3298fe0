// A board that a player has painted, played as a puzzle is. No move is taken back, so it can be lost.
import * as v from 'valibot';
import { defineMadeRules, type MadeFormat } from '@/lib/engine/made';
import { TETRO } from './manifest';
import { type PuzzleState, tetroPuzzles } from './puzzle/rules';

/** It is written as a puzzle's address is. */
export const MADE_BOARD: MadeFormat<string, PuzzleState> = {
  schema: v.pipe(v.string(), v.startsWith('board=')),
  example: tetroPuzzles.parameters.write(tetroPuzzles.exampleDeal),
  start(query) {
    const deal = tetroPuzzles.parameters.read(new URLSearchParams(query))!;
    return 'problem' in deal ? deal : { value: tetroPuzzles.deal({ seed: 0, ...deal.value }) };
  },
};

export const tetroMade = defineMadeRules(TETRO, MADE_BOARD, {
  ...tetroPuzzles,
  status({ left, piece }) {
    if (left === 0) return 'won';
    return piece ? 'playing' : 'lost';
  },
});
