import type { Lesson } from '@/lib/engine/lesson';
import { LESSONS as blanko } from './blanko/lessons';
import { LESSONS as crusho } from './crusho/lessons';
import { LESSONS as slido } from './slido/lessons';
import { LESSONS as tetro } from './tetro/lessons';

/** Each game's lessons, in order. A newcomer is offered them in this order too. */
export const COURSES: Readonly<Record<string, readonly Lesson[]>> = {
  slido,
  tetro,
  crusho,
  blanko,
};
