import type { ReactNode } from 'react';
import { useTable } from '@/components/table/context';
import type { PlayProps } from '@/components/table/level';
import { Stage } from '@/components/table/Stage';
import { Button } from '@/components/ui/Button';
import { useInputs } from '@/components/ui/useInputs';
import type {
  GauntletAction,
  GauntletEvent,
  GauntletState,
} from '@/lib/games/blanko/gauntletRules';
import { describeOutcome } from './describe';
import { GauntletBoard } from './GauntletBoard';
import styles from './GauntletPlay.module.css';
import { INPUTS } from './inputs';
import { Keyboard } from './Keyboard';
import { useTyping } from './useTyping';

export function GauntletPlay({
  round,
  board,
  live,
  controls,
}: PlayProps<GauntletState, GauntletAction, GauntletEvent>): ReactNode {
  const { Counters } = useTable().level;
  const { state } = board;
  const { guesses, clued } = state.puzzles[state.current];
  const typist = useTyping(round);
  const typing = live ? typist : undefined;

  // For keys that are pressed with the focus outside the phrase.
  useInputs(INPUTS, (command, { key }) => {
    typing?.run(command, key);
    return live;
  });

  return (
    <Stage
      stacked
      className={styles.stage}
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
