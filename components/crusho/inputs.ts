import type { Input } from '@/components/ui/keys';
import type { Direction } from '@/lib/engine/grid';

export const INPUTS: readonly Input<Direction | 'pick' | 'putDown'>[] = [
  { command: 'left', label: 'Move the cursor, or the picked candy, left', keys: ['←'] },
  { command: 'up', label: 'The same, up', keys: ['↑'] },
  { command: 'right', label: 'The same, right', keys: ['→'] },
  { command: 'down', label: 'The same, down', keys: ['↓'] },
  {
    command: 'pick',
    label: 'Pick the candy at the cursor, or put it down',
    keys: ['Enter', 'Space'],
  },
  { command: 'putDown', label: 'Put the picked candy down', keys: ['Esc'] },
];
