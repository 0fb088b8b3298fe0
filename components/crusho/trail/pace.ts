import type { TrailState } from '@/lib/games/crusho/trail/rules';

/** How many times as fast as usual the board runs: a long cascade speeds up. */
export const speedUpOf = ({ outcome }: TrailState): number => Math.min(3, 1 + outcome.chain / 5);

/** After a win, the spare moves go off one by one. The last has burst by the end. */
export const FINALE = { startMs: 600, eachMs: 150, endMs: 700 };
