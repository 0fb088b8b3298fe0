/** One idea of a game, as a file in its `lessons` folder has it. See docs/lessons.md. */
export interface Lesson {
  /** It is stored when the lesson is finished, so it never changes. */
  id: string;
  title: string;
  /** The idea, in one sentence. */
  idea: string;
  /** The query of a puzzle that is played for the player to watch. */
  shown: string;
  /** The puzzles that the player then solves, each with a line to read beside it. */
  tries: readonly { puzzle: string; tip: string }[];
}

export const lessonAddress = ({ id }: Lesson, step = 0): string =>
  `level=puzzles&lesson=${id}${step > 0 ? `&step=${step}` : ''}`;
