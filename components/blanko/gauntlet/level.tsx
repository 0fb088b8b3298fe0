import { Counter } from '@/components/table/Counter';
import type { Level } from '@/components/table/level';
import {
  blankoGauntlet,
  type GauntletAction,
  type GauntletEvent,
  type GauntletState,
  livesOf,
  totalOf,
} from '@/lib/games/blanko/gauntletRules';
import { GauntletBoard } from './GauntletBoard';
import { GauntletPlay } from './GauntletPlay';
import { INPUTS } from './inputs';

export const gauntlet: Level<GauntletState, GauntletAction, GauntletEvent> = {
  game: blankoGauntlet,
  instruction: 'Fill the blanks and guess. A miss costs a life.',
  inputs: () => INPUTS,
  aspect: 1.25,
  extras: async () => (await import('./extras')).extras,
  show: async () => (await import('./effects')).show,
  Board: GauntletBoard,
  Counters: ({ state }) => (
    <>
      <Counter name="Lives">{livesOf(state)}</Counter>
      <Counter name="Phrase" width={5}>{`${state.current + 1} of ${state.puzzles.length}`}</Counter>
      <Counter name="Score">{totalOf(state)}</Counter>
    </>
  ),
  Play: GauntletPlay,
};
