import type { Input } from '@/components/ui/keys';
import type { Direction } from '@/lib/engine/grid';

export const SLIDES: readonly Input<Direction>[] = [
  { command: 'left', label: 'Slide a tile left', keys: ['←'] },
  { command: 'up', label: 'Slide a tile up', keys: ['↑'] },
  { command: 'right', label: 'Slide a tile right', keys: ['→'] },
  { command: 'down', label: 'Slide a tile down', keys: ['↓'] },
];
