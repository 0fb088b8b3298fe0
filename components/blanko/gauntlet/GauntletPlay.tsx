import type { ReactNode } from 'react';
import { useTable } from '@/components/table/context';
import type { PlayProps } from '@/components/table/levelView';
import { TableLayout } from '@/components/table/TableLayout';
import { Button } from '@/components/ui/Button';
import type { GauntletAction } from '@/lib/games/blanko/gauntletRules';
import type { GuessingEvent, GuessingState } from '@/lib/games/blanko/guessing';
import { GauntletBoard } from './GauntletBoard';
import { Keyboard } from './Keyboard';
import { useGuess } from './useGuess';
import { useTyping } from './useTyping';
import { describeOutcome } from './words';

export function GauntletPlay({
  round,
  board,
  live,
  controls,
}: PlayProps<GuessingState, GauntletAction, GuessingEvent>): ReactNode {
  const { Counters } = useTable().view;
  const { state } = board;
  const { guesses, clued } = state.questions[state.current];
  const typing = useTyping(round, live, useGuess(state));

  return (
    <TableLayout
      counters={<Counters state={state} time={null} />}
      board={
        <GauntletBoard
          {...board}
          typing={typing}
          clueButton={
            <Button onClick={() => controls.act('clue')} disabled={!live || clued}>
              Clue
            </Button>
          }
        />
      }
      message={describeOutcome(state)}
      bar={<Keyboard guesses={guesses} typing={typing} />}
    />
  );
}
