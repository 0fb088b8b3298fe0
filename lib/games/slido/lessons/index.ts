import type { Lesson } from '@/lib/engine/lesson';
import columns from './columns.json';
import lastSquare from './last-square.json';
import lastTwo from './last-two.json';
import row from './row.json';
import trapped from './trapped.json';
import walk from './walk.json';
import whole3 from './whole-3.json';
import whole4 from './whole-4.json';

export const LESSONS: readonly Lesson[] = [
  walk,
  row,
  lastTwo,
  trapped,
  columns,
  lastSquare,
  whole3,
  whole4,
];
