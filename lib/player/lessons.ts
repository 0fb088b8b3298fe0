// Which lessons a player has finished.
import type { Lesson } from '@/lib/engine/lesson';
import { COURSES } from '@/lib/games/courses';
import { factIn, type Facts } from './facts';
import type { Player } from './player';

const idOf = (game: string, lesson: Lesson): string => `${game}-${lesson.id}`;

/** When it was last finished, if ever. */
export const finishedAt = (facts: Facts, game: string, lesson: Lesson): number | undefined =>
  factIn(facts, 'lesson', idOf(game, lesson))?.at;

export function finishLesson(player: Player, game: string, lesson: Lesson): void {
  player.put({ kind: 'lesson', id: idOf(game, lesson), at: Date.now() });
}

/** The first lesson of a game's course that is still to do. */
export function nextLessonOf(facts: Facts, game: string): Lesson | undefined {
  return COURSES[game].find((lesson) => finishedAt(facts, game, lesson) === undefined);
}
