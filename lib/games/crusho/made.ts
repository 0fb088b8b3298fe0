// A stage that a player has painted, played as the trail's are.
import * as v from 'valibot';
import { defineMadeRules, type MadeFormat } from '@/lib/engine/made';
import { COLOURS } from './board';
import { CRUSHO } from './manifest';
import { crushoTrail } from './trail/level';
import { startOf, totalOf, type TrailState } from './trail/rules';

export const STAGE_SIZES = { min: 5, max: 9 };
/** With three colours a cascade may never end. */
export const FEWEST_COLOURS = 4;
export const MOST_MOVES = 60;
export const MOST_TO_COLLECT = 99;
export const NO_GOAL = 'It needs a goal: some frost, a crate, or candies to collect.';

const Whole = (least: number, most: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));

const Schema = v.object({
  /** Each row is the marks of a stage's picture, with no spaces. */
  rows: v.pipe(
    v.array(v.pipe(v.string(), v.maxLength(STAGE_SIZES.max), v.regex(/^\S+$/))),
    v.minLength(STAGE_SIZES.min),
    v.maxLength(STAGE_SIZES.max),
  ),
  /** How many to collect of each colour that falls, in the order of `COLOURS`. */
  collect: v.pipe(
    v.array(Whole(0, MOST_TO_COLLECT)),
    v.minLength(FEWEST_COLOURS),
    v.maxLength(COLOURS.length),
  ),
  moves: v.pipe(v.number(), v.integer()),
});

export type MadeStage = v.InferOutput<typeof Schema>;

export const MADE_STAGE: MadeFormat<MadeStage, TrailState> = {
  schema: Schema,
  example: { rows: ['.....', '.....', '..1..', '.....', '.....'], collect: [0, 0, 0, 0], moves: 9 },

  start({ rows, collect, moves }) {
    if (moves < 1 || moves > MOST_MOVES)
      return { problem: `A stage can allow from 1 to ${MOST_MOVES} moves.` };
    const colours = COLOURS.slice(0, collect.length);
    const counts = colours.map((colour, place) => [colour, collect[place]] as const);
    const design = {
      picture: rows.map((row) => [...row].join(' ')).join('\n'),
      colours: colours.map((colour) => colour[0]).join(''),
      collect: Object.fromEntries(counts.filter(([, count]) => count > 0)),
      moves,
      seed: 0,
    };
    try {
      const start = startOf(design, 0);
      return totalOf(start.goals) > 0 ? { value: start } : { problem: NO_GOAL };
    } catch (error) {
      return { problem: (error as Error).message };
    }
  },
};

export const crushoMade = defineMadeRules(CRUSHO, MADE_STAGE, {
  ...crushoTrail,
  // A table counts the first try, and no line is known to win a stage that only its maker has won.
  allowsRetry: false,
  winningLine: undefined,
});
