import type { ModernState } from '@/lib/games/tetro/modern';

export function piecesASecond({ placed }: ModernState, ms: number): string {
  // In the first second, a single piece would give an absurd rate.
  return ((1000 * placed) / Math.max(1000, ms)).toFixed(2);
}
