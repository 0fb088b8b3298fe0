import { ANY_LETTER, type Input } from '@/components/ui/keys';

export const INPUTS: readonly Input<'type' | 'erase' | 'back' | 'on'>[] = [
  { command: 'type', label: 'Fill a blank and move to the next', keys: [ANY_LETTER] },
  { command: 'erase', label: 'Clear a blank, or go back from an empty one', keys: ['Backspace'] },
  { command: 'back', label: 'Go to the blank before', keys: ['←'] },
  { command: 'on', label: 'Go to the next blank', keys: ['→'] },
];
