import { ArrowDown, ArrowDownToLine, ArrowLeft, ArrowRight } from 'lucide';
import type { Input, Steering } from './useDriver';

export const LEFT: Input<Steering> = {
  action: 'left',
  label: 'Left',
  icon: ArrowLeft,
  keys: ['arrowleft'],
};
export const RIGHT: Input<Steering> = {
  action: 'right',
  label: 'Right',
  icon: ArrowRight,
  keys: ['arrowright'],
};
export const DOWN: Input<Steering> = {
  action: 'down',
  label: 'Down',
  icon: ArrowDown,
  keys: ['arrowdown'],
};
export const DROP: Input<Steering> = {
  action: 'drop',
  label: 'Drop',
  icon: ArrowDownToLine,
  keys: [' '],
};

export const STEERING_KEYS = [
  ['Enter', 'Start, with the focus on the board'],
  ['← →', 'Move sideways'],
  ['↓', 'Move down one cell'],
  ['Space', 'Drop to the floor'],
  ['P or Esc', 'Pause and continue'],
] as const;
