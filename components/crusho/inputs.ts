import { dPadAndStick, type Input } from '@/components/ui/keys';
import type { Direction } from '@/lib/engine/grid';

export type Jump = 'rowStart' | 'rowEnd' | 'top' | 'bottom' | 'first' | 'last';

export const INPUTS: readonly Input<Direction | Jump | 'pick' | 'putDown'>[] = [
  {
    command: 'left',
    label: 'Move the cursor, or swap the picked candy, left',
    keys: ['←'],
    buttons: dPadAndStick('←'),
  },
  { command: 'up', label: 'The same, up', keys: ['↑'], buttons: dPadAndStick('↑') },
  { command: 'right', label: 'The same, right', keys: ['→'], buttons: dPadAndStick('→') },
  { command: 'down', label: 'The same, down', keys: ['↓'], buttons: dPadAndStick('↓') },
  {
    command: 'pick',
    label: 'Pick the candy at the cursor, or put it down',
    keys: ['Enter', 'Space'],
    buttons: ['A'],
  },
  { command: 'putDown', label: 'Put the picked candy down', keys: ['Esc'], buttons: ['B'] },
  { command: 'rowStart', label: 'To the start of the row', keys: ['Home'] },
  { command: 'rowEnd', label: 'To the end of the row', keys: ['End'] },
  { command: 'top', label: 'To the top of the column', keys: ['PageUp'] },
  { command: 'bottom', label: 'To the foot of the column', keys: ['PageDown'] },
  { command: 'first', label: 'To the first cell', keys: ['Ctrl+Home'] },
  { command: 'last', label: 'To the last cell', keys: ['Ctrl+End'] },
];

/** Where each jump takes the cursor, as in any ARIA grid. */
export function jumpsFrom(cell: number, size: number): Record<Jump, number> {
  const column = cell % size;
  return {
    rowStart: cell - column,
    rowEnd: cell - column + size - 1,
    top: column,
    bottom: size * (size - 1) + column,
    first: 0,
    last: size * size - 1,
  };
}
