import type { Input } from '@/components/ui/keys';
import { INPUTS as TYPING } from '../inputs';

export type Command = (typeof TYPING)[number]['command'] | 'guess' | 'clue';

/** For a level whose clues are always shown. */
export const GUESSING: readonly Input<Command>[] = [
  ...TYPING,
  { command: 'guess', label: 'Guess', keys: ['Enter'] },
];

export const INPUTS: readonly Input<Command>[] = [
  ...GUESSING,
  { command: 'clue', label: 'Show the clue', keys: ['?'] },
];
