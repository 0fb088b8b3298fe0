import type { ReactNode } from 'react';
import { useSession } from '@/components/table/context';
import type { LevelView } from '@/components/table/levelView';
import { writeAddress } from '@/lib/engine/address';
import type { CrushoAction } from '@/lib/games/crusho/rules';
import { crushoTrail } from '@/lib/games/crusho/trail/level';
import type { TrailEvent, TrailState } from '@/lib/games/crusho/trail/rules';
import { STAGES } from '@/lib/games/crusho/trail/stages';
import { INPUTS } from '../inputs';
import { Counters } from './Counters';
import { stageOf } from '@/lib/stats/trail';
import { effects } from './effects';
import styles from './Trail.module.css';
import { TrailBoard } from './TrailBoard';
import { TrailMap } from './TrailMap';
import { TrailPlay } from './TrailPlay';
import { words } from './words';

/** A stage's own tip follows from the stages before it, which a daily's player may not have met. */
function Tip(): ReactNode {
  return useSession(({ round }) =>
    round.deal.daily
      ? 'Swap candies into lines, until each goal is met.'
      : STAGES[(round.start as TrailState).stage - 1].tip,
  );
}

export const trail: LevelView<TrailState, CrushoAction, TrailEvent> = {
  rules: crushoTrail,
  instruction: <Tip />,
  inputs: () => INPUTS,
  aspect: 1,
  ...words,
  effects,
  layout: { className: styles.table },
  Board: TrailBoard,
  Counters,
  Play: TrailPlay,
  Lobby: TrailMap,
  // A win leads to the next stage. All else leads to the map, as does practice, which opens no stage.
  nextAddress({ result, practice }) {
    const stage = stageOf(result) ?? Infinity;
    const goesOn = result.outcome === 'won' && !practice && stage < STAGES.length;
    return writeAddress(crushoTrail, goesOn ? { stage: stage + 1 } : {});
  },
};
