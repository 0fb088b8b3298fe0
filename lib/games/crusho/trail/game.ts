import { type Deal, type Game, type OwnParameters, telling } from '@/lib/engine/game';
import { identityOf } from '@/lib/engine/manifest';
import { starsFor } from '@/lib/engine/stars';
import { CRUSHO } from '../manifest';
import { ACTIONS, type CrushoAction } from '../rules';
import { stageFromSeed } from './daily';
import { playOut, thoughtful } from './movers';
import {
  dueAction,
  gradesOf,
  isDone,
  movesLeft,
  startOf,
  statusOf,
  step,
  type TrailEvent,
  type TrailState,
} from './rules';
import { STAGES } from './stages';

/** With no stage, the seed makes one. */
export interface TrailDeal extends Deal {
  stage?: number;
}

const STAGE: OwnParameters = {
  read(params) {
    const text = params.get('stage')?.trim();
    if (text === undefined) return;
    const stage = Number(text);
    return /^\d+$/.test(text) && STAGES[stage - 1]
      ? { value: { stage } }
      : { problem: `Its stage must be a whole number from 1 to ${STAGES.length}.` };
  },
  write: ({ stage }) => (stage ? `stage=${stage}` : ''),
  name: ({ stage }) => `stage ${stage}`,
  nameTheDeal: true,
};

function deal({ seed, stage }: TrailDeal): TrailState {
  return stage ? startOf(STAGES[stage - 1], stage) : stageFromSeed(seed).start;
}

/** The thoughtful mover wins at least one try in five at every stage, so this soon ends. */
function winningLine(wanted: TrailDeal): CrushoAction[] {
  if (!wanted.stage) return stageFromSeed(wanted.seed).line;
  for (let attempt = 0; ; attempt++) {
    const { actions, end } = playOut(deal(wanted), thoughtful, attempt);
    if (isDone(end)) return actions;
  }
}

export const crushoTrail: Game<TrailState, CrushoAction, TrailEvent> = {
  ...identityOf(CRUSHO, 'trail'),
  version: 1,
  actions: ACTIONS,
  parameters: STAGE,
  forRetrying: true,
  undoable: true,
  isAutomatic: (action) => typeof action === 'string',
  due(state) {
    const action = dueAction(state);
    return action && { action, after: 'settled' };
  },
  deal,
  ...telling(step),
  status: statusOf,
  score: (state) => state.moves,
  stars: (state) => starsFor(movesLeft(state), gradesOf(state)),
  winningLine,
};
