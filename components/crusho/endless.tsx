import type { ReactNode } from 'react';
import { Counter } from '@/components/table/Counter';
import type { Level, PlayProps } from '@/components/table/level';
import { scoreOf } from '@/lib/engine/round';
import { type CrushoAction, crushoEndless, type CrushoState } from '@/lib/games/crusho/rules';
import { counted } from '@/lib/games/words';
import { bestKey, bests } from '@/lib/stores/bests';
import { CrushoPlay } from './CrushoPlay';

function EndlessPlay(props: PlayProps<CrushoState, CrushoAction>): ReactNode {
  const best = bests.useRecords(({ records }) => records[bestKey(props.round)] ?? 0);
  return <CrushoPlay {...props} progress={<Counter name="Best">{best}</Counter>} />;
}

export const HOW_TO_SWAP = [
  'Swap two neighbours to make a line of three or more of one colour. Each candy crushed scores a point.',
  'Drag a candy, or tap it and then its neighbour. Lines crush by themselves, and new candies fall in.',
  'Or type a cell such as c4, press an arrow button, and then press Crush Once for each ready line.',
];

export const endless: Level<CrushoState, CrushoAction> = {
  game: crushoEndless,
  instruction: 'Swap neighbours to line up three or more of a kind.',
  rules: [
    ...HOW_TO_SWAP,
    'Play for as long as you like: with no move left, the board is reshuffled.',
  ],
  keys: [
    ['← ↑ → ↓', 'On the board: move the cursor, or swap the picked candy'],
    ['Enter or Space', 'Pick the candy at the cursor, or put it down'],
    ['Esc', 'Put the picked candy down'],
  ],
  alerts: {},
  summary: (round) => `Scored ${counted(scoreOf(round), 'point')}`,
  Play: EndlessPlay,
};
