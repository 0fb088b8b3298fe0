import type { ModernState } from '@/lib/games/tetro/modern';

export function piecesASecond({ placed }: ModernState, ms: number): string {
  // Over less than a second, one piece would make any pace.
  return ((1000 * placed) / Math.max(1000, ms)).toFixed(2);
}
