import {
  type GauntletState,
  isLocked,
  isSolved,
  livesOf,
  pointsOf,
} from '@/lib/games/blanko/gauntletRules';
import type { Guess, Mark } from '@/lib/games/blanko/marks';
import type { Puzzle } from '@/lib/games/blanko/puzzles';
import { counted } from '@/lib/games/words';
import { spelledOut } from '../spelling';

export const MARK_WORDS: Record<Mark, string> = {
  right: 'right',
  elsewhere: 'belongs elsewhere',
  absent: 'absent',
};

/** A guess letter by letter, for a listener. */
export function describeGuess({ blanks }: Puzzle, { letters, marks }: Guess): string {
  return blanks
    .map((place, blank) => `Letter ${place + 1}, ${letters[blank]}: ${MARK_WORDS[marks[blank]]}.`)
    .join(' ');
}

/** The phrase as far as it is known, for a listener. */
export function describePhrase({ puzzles, current }: GauntletState): string {
  const puzzle = puzzles[current];
  const open = puzzle.blanks.filter((_, blank) => !isLocked(puzzle, blank));
  return `Phrase ${current + 1} of ${puzzles.length}: ${spelledOut(puzzle.phrase, open)}.`;
}

/** How the last guess came out, if there has been one. */
export function describeOutcome(state: GauntletState): string | undefined {
  const puzzle = state.puzzles.findLast(({ guesses }) => guesses.length > 0);
  if (!puzzle) return;
  if (isSolved(puzzle))
    return `“${puzzle.phrase}” is right: ${counted(pointsOf(puzzle), 'point')}.`;
  if (livesOf(state) === 0) return `No lives left. It was “${puzzle.phrase}”.`;
  const legend = puzzle.guesses.at(-1)!.marks.includes('elsewhere')
    ? 'Circled letters go elsewhere.'
    : 'Crossed-out letters are absent.';
  return `Not quite: ${counted(livesOf(state), 'life', 'lives')} left. ${legend}`;
}
