import { puzzleView } from '@/components/puzzle/puzzleView';
import { pluralize } from '@/lib/engine/format';
import { type PuzzleState, tetroPuzzles } from '@/lib/games/tetro/puzzle/rules';
import { THEMES } from '@/lib/games/tetro/puzzle/themes';
import { goalOf, Play, SCREEN } from './screen';

function mistakeOf({ left, keys }: PuzzleState): string {
  if (left < Infinity) return 'That puts the goal out of reach.';
  return keys ? 'That took too many presses.' : 'That covers an empty cell.';
}

export const puzzles = puzzleView({
  ...SCREEN,
  rules: tetroPuzzles,
  themes: THEMES,
  goal: goalOf,
  mistake: mistakeOf,
  success: ({ goal, rows }) =>
    goal.kind === 'flat' ? 'It covers no cell.' : `It clears ${pluralize(rows, 'row')} at once.`,
  loadHelp: async () => (await import('./help')).help,
  Play,
});
