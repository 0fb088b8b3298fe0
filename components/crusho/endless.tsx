import type { ReactNode } from 'react';
import { Counter } from '@/components/table/Counter';
import type { Level, PlayProps } from '@/components/table/level';
import { scoreOf } from '@/lib/engine/round';
import {
  type CrushoAction,
  crushoEndless,
  type CrushoEvent,
  type CrushoState,
} from '@/lib/games/crusho/rules';
import { counted } from '@/lib/games/words';
import { bestKey } from '@/lib/session/keeper';
import { bests } from '@/lib/stores/bests';
import { CrushoBoard } from './CrushoBoard';
import { CrushoPlay } from './CrushoPlay';
import { INPUTS } from './inputs';

function EndlessPlay(props: PlayProps<CrushoState, CrushoAction, CrushoEvent>): ReactNode {
  const best = bests.useRecords(({ records }) => records[bestKey(props.round)] ?? 0);
  return <CrushoPlay {...props} progress={<Counter name="Best">{best}</Counter>} />;
}

export const HOW_TO_SWAP = [
  'Swap two neighbours to make a line of three or more of one colour. Each candy crushed scores a point.',
  'Drag a candy, or tap it and then its neighbour. Lines crush by themselves, and new candies fall in.',
  'Or type a cell such as c4, press an arrow button, and then press Crush Once for each ready line.',
];

export const endless: Level<CrushoState, CrushoAction, CrushoEvent> = {
  game: crushoEndless,
  instruction: 'Swap neighbours to line up three or more of a kind.',
  help: [
    ...HOW_TO_SWAP,
    'Play for as long as you like: with no move left, the board is reshuffled.',
  ],
  inputs: INPUTS,
  alerts: {},
  summary: (round) => `Scored ${counted(scoreOf(round), 'point')}`,
  cueFor: ({ kind }) => (kind === 'crushed' ? 'score' : 'move'),
  Board: CrushoBoard,
  Play: EndlessPlay,
};
