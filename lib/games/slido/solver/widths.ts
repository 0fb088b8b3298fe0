/** The beams that improve on a first 5×5 solution, one after the other. */
export const WIDER_BEAMS = [3000, 30_000];
