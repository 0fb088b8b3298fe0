import type { LevelInfo } from '@/lib/engine/manifest';
import type { Variant } from '@/lib/storage/result';

export function variantName(level: LevelInfo, { size, own }: Partial<Variant>): string {
  return level.name + (size ? ` ${size}×${size}` : '') + (own ? `, ${own.name}` : '');
}
