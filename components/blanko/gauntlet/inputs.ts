import type { Input } from '@/components/ui/keys';
import { INPUTS as TYPING } from '../inputs';

export type Command = (typeof TYPING)[number]['command'] | 'guess' | 'clue';

export const INPUTS: readonly Input<Command>[] = [
  ...TYPING,
  { command: 'guess', label: 'Guess', keys: ['Enter'] },
  { command: 'clue', label: 'Show the clue', keys: ['?'] },
];
