import type { ReactNode } from 'react';
import { Counter, SpokenCounter } from '@/components/table/Counter';
import type { Level, PlayProps } from '@/components/table/level';
import { stateOf } from '@/lib/engine/round';
import { type ChallengeState, crushoChallenge, MOVES } from '@/lib/games/crusho/challenge';
import type { CrushoAction, CrushoEvent } from '@/lib/games/crusho/rules';
import { counted } from '@/lib/games/words';
import styles from './challenge.module.css';
import { CrushoPlay } from './CrushoPlay';
import { endless, HOW_TO_SWAP } from './endless';

function ChallengePlay(props: PlayProps<ChallengeState, CrushoAction, CrushoEvent>): ReactNode {
  const { score, target, moves } = props.board.state;
  return (
    <CrushoPlay
      {...props}
      progress={
        <div className={styles.goal}>
          <Counter name="Target">{target}</Counter>
          <SpokenCounter name="Moves left">{MOVES - moves}</SpokenCounter>
          <progress aria-label="Progress to the target" max={target} value={score} />
        </div>
      }
    />
  );
}

export const challenge: Level<ChallengeState, CrushoAction, CrushoEvent> = {
  ...endless,
  game: crushoChallenge,
  instruction: `Line up three or more, and reach the target in ${MOVES} moves.`,
  help: [
    ...HOW_TO_SWAP,
    `Reach the target in ${MOVES} moves. Long lines and swaps low on the board score most.`,
    'Every deal can be won. After a loss, you can watch a way to do it.',
  ],

  alerts: { won: 'Congrats!', lost: 'Failed' },
  summary(round) {
    const { score, target, moves } = stateOf(round);
    return score >= target
      ? `Reached ${target} in ${counted(moves, 'move')}`
      : `Out of moves at ${score} of ${target}`;
  },
  Play: ChallengePlay,
};
