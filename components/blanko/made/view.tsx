import { type ReactNode, useMemo } from 'react';
import { MadeTitle } from '@/components/made/MadeTitle';
import { Counter } from '@/components/table/Counter';
import type { LevelView, PlayProps } from '@/components/table/levelView';
import { TableLayout } from '@/components/table/TableLayout';
import { Button } from '@/components/ui/Button';
import { stateOf } from '@/lib/engine/round';
import { type GuessingEvent, isSolved, MOST_POINTS } from '@/lib/games/blanko/guessing';
import { lettersIn } from '@/lib/games/blanko/made/alphabet';
import {
  blankoMade,
  isMissed,
  type MadeAction,
  type MadeState,
  totalOf,
} from '@/lib/games/blanko/made/rules';
import { effects } from '../gauntlet/effects';
import { GauntletBoard } from '../gauntlet/GauntletBoard';
import { GUESSING } from '../gauntlet/inputs';
import { Keyboard } from '../gauntlet/Keyboard';
import { type Script, type Typing, useTyping } from '../gauntlet/useTyping';
import { Transcript } from '../Transcript';
import { AnswerField } from './AnswerField';
import { keysOf } from './keys';
import styles from './Made.module.css';
import { describeOutcome, entryOf } from './words';

type Props = PlayProps<MadeState, MadeAction, GuessingEvent>;

const showsAnswer = ({ questions, current }: MadeState): boolean => isMissed(questions[current]);

const Board = (props: Props['board'] & { typing?: Typing }): ReactNode => (
  <GauntletBoard {...props} showsAnswer={showsAnswer(props.state)} />
);

const Counters = ({ state }: { state: MadeState }): ReactNode => (
  <>
    {state.questions.length > 1 && (
      <Counter
        name="Phrase"
        width={7}
      >{`${state.current + 1} of ${state.questions.length}`}</Counter>
    )}
    <Counter name="Score">{totalOf(state)}</Counter>
  </>
);

function Play({ round, board, live, controls }: Props): ReactNode {
  const { state } = board;
  const { alphabet } = state;
  const keys = useMemo(() => keysOf(alphabet), [alphabet]);
  const script: Script = {
    lettersIn: (text) => lettersIn(text, alphabet),
    actionFor: (blank, letter) => ({ blank, key: alphabet.letters.indexOf(letter) + 1 }),
  };
  const awaitsNext = live && showsAnswer(state);
  const typing = useTyping(
    round,
    live && !awaitsNext && !!keys,
    () => controls.act('guess'),
    script,
  );

  function bar(): ReactNode {
    if (awaitsNext)
      return (
        <Button tone="accent" autoFocus onClick={() => controls.act('next')}>
          Next phrase
        </Button>
      );
    return keys ? (
      <Keyboard rows={keys} guesses={state.questions[state.current].guesses} typing={typing} />
    ) : (
      <AnswerField state={state} script={script} live={live} />
    );
  }

  return (
    <TableLayout
      counters={<Counters state={state} />}
      board={<Board {...board} typing={typing} />}
      message={describeOutcome(state)}
      bar={
        <div className={styles.keys} data-rows={keys?.length ?? 0}>
          {bar()}
        </div>
      }
    />
  );
}

export const made: LevelView<MadeState, MadeAction, GuessingEvent> = {
  rules: blankoMade,
  instruction: <MadeTitle />,
  loadHelp: async () => (await import('./help')).help,
  summary(round) {
    const state = stateOf(round);
    const { length } = state.questions;
    return `${state.questions.filter(isSolved).length} of ${length} found: ${totalOf(state)} of ${MOST_POINTS * length} points`;
  },
  inputs: () => GUESSING,
  aspect: 1.25,
  layout: { className: styles.table, stacked: true },
  effects,
  Board,
  Counters,
  Play,
  Transcript: ({ round }) => <Transcript entries={stateOf(round).questions.map(entryOf)} />,
};
