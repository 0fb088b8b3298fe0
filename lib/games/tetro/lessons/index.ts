import type { Lesson } from '@/lib/engine/lesson';
import backToBack from './back-to-back.json';
import digging from './digging.json';
import emptyBoard from './empty-board.json';
import flat from './flat.json';
import fourRows from './four-rows.json';
import hold from './hold.json';
import kicks from './kicks.json';
import presses from './presses.json';
import rows from './rows.json';
import tSlot from './t-slot.json';
import tSpin from './t-spin.json';
import tucks from './tucks.json';

export const LESSONS: readonly Lesson[] = [
  flat,
  rows,
  fourRows,
  hold,
  tucks,
  kicks,
  digging,
  presses,
  tSpin,
  tSlot,
  backToBack,
  emptyBoard,
];
