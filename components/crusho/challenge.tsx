import { Counter } from '@/components/table/Counter';
import type { Level } from '@/components/table/level';
import { type ChallengeState, crushoChallenge, MOVES } from '@/lib/games/crusho/challenge';
import type { CrushoAction, CrushoEvent } from '@/lib/games/crusho/rules';
import { CrushoPlay } from './CrushoPlay';
import { endless } from './endless';
import { Score } from './Score';

export const challenge: Level<ChallengeState, CrushoAction, CrushoEvent> = {
  ...endless,
  game: crushoChallenge,
  instruction: `Line up three, and reach the target in ${MOVES} moves.`,
  alerts: { won: 'Congrats!', lost: 'Failed' },
  extras: async () => (await import('./extras')).challenge,
  Counters: ({ state }) => (
    <>
      <Score state={state} />
      <Counter name="Target">{state.target}</Counter>
      <Counter name="Moves left" spoken>
        {MOVES - state.moves}
      </Counter>
    </>
  ),
  Play: CrushoPlay,
};
