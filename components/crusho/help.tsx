import type { LevelHelp } from '@/components/table/levelView';
import { ByDevice } from '@/components/ui/ByDevice';
import { CHALLENGE_GRADES, MOVES } from '@/lib/games/crusho/challenge';
import { GRADES } from '@/lib/games/crusho/rules';

const HOW_TO_SWAP = [
  'Swap two neighbours to make a line of three or more of one colour. Each candy crushed scores a point.',
  <ByDevice
    key="how"
    touch="Drag a candy, or tap it and then its neighbour. Lines crush by themselves, and new candies fall in."
    keys="Drag a candy, or click it and then its neighbour. Lines crush by themselves, and new candies fall in."
  />,
  'Or type a cell such as c4, press an arrow button, and then press Crush Once for each ready line.',
];

export const endlessHelp: LevelHelp = {
  basics: [
    'Swap two neighbours to line up three of a kind.',
    'Each candy that is crushed scores a point.',
    'Play for as long as you like.',
  ],
  rules: [
    ...HOW_TO_SWAP,
    'Play for as long as you like: with no move left, the board is reshuffled. Show Move is free, but a score after an undo cannot be your best.',
    `New Game ends the round. It earns a star, two with ${GRADES[0]} points, and three with ${GRADES[1]}.`,
  ],
};

export const challengeHelp: LevelHelp = {
  basics: [
    'Swap two neighbours to line up three of a kind.',
    'Each candy that is crushed scores a point.',
    'Reach the target in 20 moves.',
  ],
  rules: [
    ...HOW_TO_SWAP,
    `Reach the target in ${MOVES} moves. Long lines and swaps low on the board score most.`,
    'Every deal can be won: after a loss, Details has a way to do it. A win after Show Move or an undo counts, but sets no record.',
    `A win earns a star, two within ${CHALLENGE_GRADES[0]} moves, and three within ${CHALLENGE_GRADES[1]}.`,
  ],
};
