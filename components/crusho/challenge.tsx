import { Counter } from '@/components/table/Counter';
import type { LevelView } from '@/components/table/levelView';
import { pluralize } from '@/lib/engine/format';
import { stateOf } from '@/lib/engine/round';
import { type ChallengeState, crushoChallenge, MOVES } from '@/lib/games/crusho/challenge';
import type { CrushoAction, CrushoEvent } from '@/lib/games/crusho/rules';
import { CrushoPlay } from './CrushoPlay';
import { endless } from './endless';
import { Score } from './Score';

export const challenge: LevelView<ChallengeState, CrushoAction, CrushoEvent> = {
  ...endless,
  rules: crushoChallenge,
  instruction: `Line up three, and reach the target in ${MOVES} moves.`,
  loadHelp: async () => (await import('./help')).challengeHelp,
  summary(round) {
    const { score, target, moves } = stateOf(round);
    return score >= target
      ? `Reached ${target} in ${pluralize(moves, 'move')}`
      : `Out of moves at ${score} of ${target}`;
  },
  raceEnds: undefined,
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
