import type { Extras } from '@/components/table/level';
import { ByDevice } from '@/components/ui/ByDevice';
import { scoreOf, stateOf } from '@/lib/engine/round';
import { CHALLENGE_GRADES, type ChallengeState, MOVES } from '@/lib/games/crusho/challenge';
import { type CrushoAction, type CrushoState, GRADES } from '@/lib/games/crusho/rules';
import { counted } from '@/lib/games/words';

const HOW_TO_SWAP = [
  'Swap two neighbours to make a line of three or more of one colour. Each candy crushed scores a point.',
  <ByDevice
    key="how"
    touch="Drag a candy, or tap it and then its neighbour. Lines crush by themselves, and new candies fall in."
    keys="Drag a candy, or click it and then its neighbour. Lines crush by themselves, and new candies fall in."
  />,
  'Or type a cell such as c4, press an arrow button, and then press Crush Once for each ready line.',
];

export const endless: Extras<CrushoState, CrushoAction> = {
  help: [
    ...HOW_TO_SWAP,
    'Play for as long as you like: with no move left, the board is reshuffled. Show Move is free, but a score after an undo cannot be your best.',
    `New Game ends the round. It earns a star, two with ${GRADES[0]} points, and three with ${GRADES[1]}.`,
  ],
  summary: (round) => `Scored ${counted(scoreOf(round), 'point')}`,
  course: { progress: ({ score }) => score, moves: ({ moves }) => moves },
};

export const challenge: Extras<ChallengeState, CrushoAction> = {
  help: [
    ...HOW_TO_SWAP,
    `Reach the target in ${MOVES} moves. Long lines and swaps low on the board score most.`,
    'Every deal can be won: after a loss, Details has a way to do it. A win after Show Move or an undo counts, but sets no record.',
    `A win earns a star, two within ${CHALLENGE_GRADES[0]} moves, and three within ${CHALLENGE_GRADES[1]}.`,
  ],
  course: {
    progress: ({ score, target }) => Math.min(1, score / target),
    moves: ({ moves }) => moves,
  },
  summary(round) {
    const { score, target, moves } = stateOf(round);
    return score >= target
      ? `Reached ${target} in ${counted(moves, 'move')}`
      : `Out of moves at ${score} of ${target}`;
  },
};
