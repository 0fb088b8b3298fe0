import { ArrowDown, ArrowDownToLine, ArrowLeft, ArrowRight } from 'lucide-react';
import { dPadAndStick, type Input } from '@/components/ui/keys';

export const LEFT: Input = {
  command: 'left',
  label: 'Left',
  icon: ArrowLeft,
  keys: ['←'],
  buttons: dPadAndStick('←'),
};
export const RIGHT: Input = {
  command: 'right',
  label: 'Right',
  icon: ArrowRight,
  keys: ['→'],
  buttons: dPadAndStick('→'),
};
export const DOWN: Input = {
  command: 'down',
  label: 'Down',
  icon: ArrowDown,
  keys: ['↓'],
  buttons: dPadAndStick('↓'),
};
export const DROP: Input = {
  command: 'drop',
  label: 'Drop',
  icon: ArrowDownToLine,
  keys: ['Space'],
  // A stick that is rolled from side to side passes through up, so it does not drop.
  buttons: ['D-pad ↑'],
};

export const RUNNING: readonly Input[] = [
  { command: 'start', label: 'Start', keys: ['Enter'] },
  { command: 'pause', label: 'Pause and continue', keys: ['P', 'Esc'], buttons: ['Start'] },
];
