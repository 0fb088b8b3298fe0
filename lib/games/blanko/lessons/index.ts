import type { Lesson } from '@/lib/engine/lesson';
import circled from './circled.json';
import crossedOut from './crossed-out.json';

export const LESSONS: readonly Lesson[] = [circled, crossedOut];
