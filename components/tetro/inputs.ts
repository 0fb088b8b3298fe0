import { ArrowDown, ArrowDownToLine, ArrowLeft, ArrowRight } from 'lucide';
import type { Input } from '@/components/ui/keys';

export const LEFT: Input = { command: 'left', label: 'Left', icon: ArrowLeft, keys: ['←'] };
export const RIGHT: Input = { command: 'right', label: 'Right', icon: ArrowRight, keys: ['→'] };
export const DOWN: Input = { command: 'down', label: 'Down', icon: ArrowDown, keys: ['↓'] };
export const DROP: Input = {
  command: 'drop',
  label: 'Drop',
  icon: ArrowDownToLine,
  keys: ['Space'],
};

export const RUNNING: readonly Input[] = [
  { command: 'start', label: 'Start', keys: ['Enter'] },
  { command: 'pause', label: 'Pause and continue', keys: ['P', 'Esc'] },
];
