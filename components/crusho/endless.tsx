import type { ReactNode } from 'react';
import { useFacts } from '@/components/player/context';
import { Counter } from '@/components/table/Counter';
import type { LevelView, PlayProps } from '@/components/table/levelView';
import { pluralize } from '@/lib/engine/format';
import { scoreOf } from '@/lib/engine/round';
import {
  type CrushoAction,
  crushoEndless,
  type CrushoEvent,
  type CrushoState,
} from '@/lib/games/crusho/rules';
import { factsOfKind } from '@/lib/player/facts';
import { variantOf } from '@/lib/stats/grading';
import { recordAmong } from '@/lib/stats/records';
import { ofVariant } from '@/lib/stats/result';
import { CrushoBoard } from './CrushoBoard';
import { CrushoPlay } from './CrushoPlay';
import styles from './CrushoPlay.module.css';
import { effects } from './effects';
import { INPUTS } from './inputs';
import { Score } from './Score';

function EndlessPlay(props: PlayProps<CrushoState, CrushoAction, CrushoEvent>): ReactNode {
  const best = useFacts(
    (facts) =>
      recordAmong(ofVariant(factsOfKind(facts, 'round'), variantOf(props.round)), 'points') ?? 0,
  );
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

export const endless: LevelView<CrushoState, CrushoAction, CrushoEvent> = {
  rules: crushoEndless,
  instruction: 'Swap neighbours to line up three of a kind.',
  inputs: () => INPUTS,
  aspect: 1,
  raceEnds: 'The race ends when you press New Game.',
  loadHelp: async () => (await import('./help')).endlessHelp,
  summary: (round) => `Scored ${pluralize(scoreOf(round), 'point')}`,
  effects,
  layout: { className: styles.table },
  Board: CrushoBoard,
  Counters: Score,
  Play: EndlessPlay,
};
