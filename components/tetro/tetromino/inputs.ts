import { RotateCcw, RotateCw } from 'lucide-react';
import type { Input } from '@/components/ui/keys';
import { REPEATS } from '@/lib/games/tetro/presses';
import { DOWN, DROP, LEFT, RIGHT, RUNNING } from '../inputs';
import type { HeldActions } from '../steering';

const TURN_BACK: Input = {
  command: 'turnBack',
  label: 'Rotate anticlockwise',
  icon: RotateCcw,
  keys: ['Z'],
  buttons: ['B'],
};
const TURN: Input = {
  command: 'turn',
  label: 'Rotate clockwise',
  icon: RotateCw,
  keys: ['↑', 'X'],
  buttons: ['A'],
};
const HOLD: Input = { command: 'hold', label: 'Hold', keys: ['C'], buttons: ['LB', 'RB'] };
const AGAIN: Input = { command: 'again', label: 'Deal again', keys: ['R'], buttons: ['Select'] };
export const HALF_TURN: Input = {
  command: 'halfTurn',
  label: 'Half turn',
  icon: '180°',
  keys: ['A'],
  buttons: ['Y'],
};

export const HELD_ACTIONS: HeldActions = {
  repeat: REPEATS,
  allTheWay: { left: 'leftWall', right: 'rightWall', down: 'floor' },
};

export const LEFT_THUMB = [LEFT, RIGHT, DOWN];
export const RIGHT_THUMB = [TURN_BACK, TURN, DROP];

export const STEERING = [LEFT, RIGHT, DOWN, DROP, TURN, TURN_BACK, HOLD];
export const MARATHON_INPUTS = [...STEERING, ...RUNNING];
export const MODERN_INPUTS = [
  LEFT,
  RIGHT,
  DOWN,
  DROP,
  TURN,
  TURN_BACK,
  HALF_TURN,
  HOLD,
  AGAIN,
  ...RUNNING,
];
