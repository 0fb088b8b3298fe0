import type { Feat } from '@/lib/games/tetro/scoring';

const CLEARS = ['', 'single', 'double', 'triple'];
export const FOUR_ROWS = 'Tetro!';

/** What is worth naming in a placement, a line to each thing. */
export function nameFeat({ rows, spin, backToBack, run, emptied }: Feat): string[] {
  return [
    backToBack && 'Back-to-back',
    spin !== 'none' && `${spin === 'mini' ? 'Mini ' : ''}T-spin ${CLEARS[rows]}`.trim(),
    rows === 4 && FOUR_ROWS,
    run > 0 && `Run of ${run + 1}`,
    emptied && 'Empty board!',
  ].filter((line) => line !== false);
}
