import {
  ArrowDown,
  ArrowDownToLine,
  ArrowLeft,
  ArrowLeftRight,
  ArrowRight,
  RotateCcw,
  RotateCw,
} from 'lucide';
import type { Input } from '@/components/ui/keys';

/** The actions that every level has. */
export type Steering = 'left' | 'right' | 'down' | 'drop';

export const STEERING: readonly Input<Steering>[] = [
  { command: 'left', label: 'Left', icon: ArrowLeft, keys: ['←'] },
  { command: 'right', label: 'Right', icon: ArrowRight, keys: ['→'] },
  { command: 'down', label: 'Down', icon: ArrowDown, keys: ['↓'] },
  { command: 'drop', label: 'Drop', icon: ArrowDownToLine, keys: ['Space'] },
];

export const TURNING: readonly Input<'turn' | 'turnBack' | 'hold'>[] = [
  { command: 'turnBack', label: 'Rotate anticlockwise', icon: RotateCcw, keys: ['Z'] },
  { command: 'turn', label: 'Rotate clockwise', icon: RotateCw, keys: ['↑', 'X'] },
  { command: 'hold', label: 'Hold', icon: ArrowLeftRight, keys: ['C'] },
];

export const RUNNING: readonly Input<'start' | 'pause'>[] = [
  { command: 'start', label: 'Start, with the focus on the board', keys: ['Enter'] },
  { command: 'pause', label: 'Pause and continue', keys: ['P', 'Esc'] },
];
