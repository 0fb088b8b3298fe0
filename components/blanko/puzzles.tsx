import type { ReactNode } from 'react';
import type { PuzzlePlayProps } from '@/components/puzzle/puzzleLevel';
import { puzzleView } from '@/components/puzzle/puzzleView';
import { Counter } from '@/components/table/Counter';
import { TableLayout } from '@/components/table/TableLayout';
import { pluralize } from '@/lib/engine/format';
import type { GuessingAction, GuessingEvent, GuessingState } from '@/lib/games/blanko/guessing';
import { isMiss } from '@/lib/games/blanko/marks';
import { blankoPuzzles, guessesLeft } from '@/lib/games/blanko/puzzle/rules';
import { THEMES } from '@/lib/games/blanko/puzzle/themes';
import { explainMarks } from './gauntlet/describe';
import { effects } from './gauntlet/effects';
import { GauntletBoard } from './gauntlet/GauntletBoard';
import { GUESSING } from './gauntlet/inputs';
import { Keyboard } from './gauntlet/Keyboard';
import { useTyping } from './gauntlet/useTyping';
import styles from './puzzles.module.css';

const GuessesLeft = ({ state }: { state: GuessingState }): ReactNode => (
  <Counter name="Moves left" spoken>
    {guessesLeft(state)}
  </Counter>
);

function Play(props: PuzzlePlayProps<GuessingState, GuessingAction, GuessingEvent>): ReactNode {
  const { round, board, live, controls, message, rating, help, skip } = props;
  const { guesses } = board.state.questions[0];
  const guess = guesses.at(-1);
  const typing = useTyping(round, live, () => controls.act('guess'));

  return (
    <TableLayout
      counters={
        <>
          {rating}
          <GuessesLeft state={board.state} />
        </>
      }
      board={<GauntletBoard {...board} typing={typing} />}
      message={
        message ?? (guess && isMiss(guess) ? `Not quite. ${explainMarks(guess)}` : undefined)
      }
      tools={
        <>
          {help}
          {skip}
        </>
      }
      bar={<Keyboard guesses={guesses} typing={typing} />}
    />
  );
}

export const puzzles = puzzleView({
  rules: blankoPuzzles,
  themes: THEMES,
  goal: (start) => `find the phrase in ${pluralize(guessesLeft(start), 'guess', 'guesses')}`,
  mistake: () => 'That was a third wrong guess.',
  loadHelp: async () => (await import('./puzzleHelp')).help,
  inputs: () => GUESSING,
  aspect: 1.25,
  layout: { className: styles.table, stacked: true },
  effects,
  Board: GauntletBoard,
  Counters: GuessesLeft,
  Play,
});
