import { Counter } from '@/components/table/Counter';
import type { LevelView } from '@/components/table/levelView';
import { blankoGauntlet, type GauntletAction, totalOf } from '@/lib/games/blanko/gauntletRules';
import { type GuessingEvent, type GuessingState, livesOf } from '@/lib/games/blanko/guessing';
import { effects } from './effects';
import { GauntletBoard } from './GauntletBoard';
import { GauntletPlay } from './GauntletPlay';
import styles from './GauntletPlay.module.css';
import { GauntletTranscript } from './GauntletTranscript';
import { INPUTS } from './inputs';
import { words } from './words';

export const gauntlet: LevelView<GuessingState, GauntletAction, GuessingEvent> = {
  rules: blankoGauntlet,
  instruction: 'Fill the blanks and guess. A miss can cost a life.',
  inputs: () => INPUTS,
  aspect: 1.25,
  ...words,
  effects,
  layout: { className: styles.table, stacked: true },
  Board: GauntletBoard,
  Counters: ({ state }) => (
    <>
      <Counter name="Lives">{livesOf(state)}</Counter>
      <Counter
        name="Phrase"
        width={5}
      >{`${state.current + 1} of ${state.questions.length}`}</Counter>
      <Counter name="Score">{totalOf(state)}</Counter>
    </>
  ),
  Play: GauntletPlay,
  Transcript: GauntletTranscript,
};
