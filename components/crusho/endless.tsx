import type { ReactNode } from 'react';
import { Counter } from '@/components/table/Counter';
import type { Level, PlayProps } from '@/components/table/level';
import {
  type CrushoAction,
  crushoEndless,
  type CrushoEvent,
  type CrushoState,
} from '@/lib/games/crusho/rules';
import { variantOf } from '@/lib/session/saving';
import { keyOf } from '@/lib/stats/records';
import { bests } from '@/lib/stores/bests';
import { CrushoBoard } from './CrushoBoard';
import { CrushoPlay } from './CrushoPlay';
import { INPUTS } from './inputs';
import { Score } from './Score';

function EndlessPlay(props: PlayProps<CrushoState, CrushoAction, CrushoEvent>): ReactNode {
  const best = bests.useRecords(({ records }) => records[keyOf(variantOf(props.round))] ?? 0);
  return (
    <CrushoPlay
      {...props}
      counter={
        <Counter name="Best" width={3}>
          {best}
        </Counter>
      }
    />
  );
}

export const endless: Level<CrushoState, CrushoAction, CrushoEvent> = {
  game: crushoEndless,
  instruction: 'Swap neighbours to line up three of a kind.',
  inputs: () => INPUTS,
  alerts: {},
  aspect: 1,
  extras: async () => (await import('./extras')).endless,
  show: async () => (await import('./effects')).show,
  Board: CrushoBoard,
  Counters: Score,
  Play: EndlessPlay,
};
