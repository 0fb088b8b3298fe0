import type { Level } from '@/lib/engine/game';
import type { Result } from './result';

export function variantName(level: Level, { size, own, title }: Partial<Result>): string {
  if (title) return `${level.name}: “\u2068${title}\u2069”`;
  return level.name + (size ? ` ${size}×${size}` : '') + (own ? `, ${own.name}` : '');
}
