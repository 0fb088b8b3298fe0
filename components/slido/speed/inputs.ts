import type { Input } from '@/components/ui/keys';
import type { Direction } from '@/lib/engine/grid';
import { SLIDES } from '../inputs';

export const INPUTS: readonly Input<Direction | 'deal'>[] = [
  ...SLIDES,
  { command: 'deal', label: 'Deal again', keys: ['Space'], buttons: ['Select'] },
];
