import { dPadAndStick, type Input } from '@/components/ui/keys';
import type { Direction } from '@/lib/engine/grid';

export const SLIDES: readonly Input<Direction>[] = [
  { command: 'left', label: 'Slide a tile left', keys: ['←'], buttons: dPadAndStick('←') },
  { command: 'up', label: 'Slide a tile up', keys: ['↑'], buttons: dPadAndStick('↑') },
  { command: 'right', label: 'Slide a tile right', keys: ['→'], buttons: dPadAndStick('→') },
  { command: 'down', label: 'Slide a tile down', keys: ['↓'], buttons: dPadAndStick('↓') },
];
