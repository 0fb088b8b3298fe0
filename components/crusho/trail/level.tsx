import type { ReactNode } from 'react';
import { useSession } from '@/components/table/context';
import type { Level } from '@/components/table/level';
import { useLazy } from '@/components/ui/useLazy';
import { writeAddress } from '@/lib/engine/address';
import type { CrushoAction } from '@/lib/games/crusho/rules';
import { crushoTrail } from '@/lib/games/crusho/trail/game';
import type { TrailEvent, TrailState } from '@/lib/games/crusho/trail/rules';
import { STAGES } from '@/lib/games/crusho/trail/stages';
import { INPUTS } from '../inputs';
import { Counters } from './Counters';
import { stageOf } from './stars';
import { TrailBoard } from './TrailBoard';
import { TrailPlay } from './TrailPlay';

const loadMap = (): Promise<typeof import('./TrailMap')> => import('./TrailMap');

function Tip(): ReactNode {
  return useSession(({ round }) => STAGES[(round.start as TrailState).stage - 1].tip);
}

function Lobby(): ReactNode {
  const map = useLazy(loadMap);
  return map && <map.TrailMap />;
}

export const trail: Level<TrailState, CrushoAction, TrailEvent> = {
  game: crushoTrail,
  instruction: <Tip />,
  inputs: () => INPUTS,
  aspect: 1,
  extras: async () => (await import('./extras')).extras,
  show: async () => (await import('./effects')).show,
  Board: TrailBoard,
  Counters,
  Play: TrailPlay,
  Lobby,
  // A win leads to the next stage, and all else to the map.
  after({ result }) {
    const stage = stageOf(result) ?? Infinity;
    const goesOn = result.outcome === 'won' && stage < STAGES.length;
    return writeAddress(crushoTrail, goesOn ? { stage: stage + 1 } : {});
  },
};
