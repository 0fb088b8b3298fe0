import { type Deal, defineRules, type OwnParameters, withEvents } from '@/lib/engine/rules';
import { starsFor } from '@/lib/engine/stars';
import { CRUSHO } from '../manifest';
import { ACTIONS, type CrushoAction } from '../rules';
import { seedOfDay, stageFromSeed } from './daily';
import { playOut, thoughtful } from './movers';
import {
  dueAction,
  gradesOf,
  isDone,
  movesLeft,
  progressOf,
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
  nameWholeDeal: true,
};

function deal({ seed, stage }: TrailDeal): TrailState {
  return stage ? startOf(STAGES[stage - 1], stage) : stageFromSeed(seed).start;
}

/** Tries the thoughtful mover until it wins. It wins one try in five or more at every stage. */
function winningLine(wanted: TrailDeal): CrushoAction[] {
  if (!wanted.stage) return stageFromSeed(wanted.seed).line;
  for (let attempt = 0; ; attempt++) {
    const { actions, end } = playOut(deal(wanted), thoughtful, attempt);
    if (isDone(end)) return actions;
  }
}

export const crushoTrail = defineRules<TrailState, CrushoAction, TrailEvent>(
  CRUSHO.level('trail'),
  {
    actions: ACTIONS,
    parameters: STAGE,
    allowsRetry: true,
    undoable: true,
    isAutomatic: (action) => typeof action === 'string',
    due(state) {
      const action = dueAction(state);
      return action && { action, after: 'settled' };
    },
    deal,
    ...withEvents(step),
    status: statusOf,
    score: (state) => state.moves,
    race: { progress: progressOf, moves: ({ moves }) => moves },
    stars: (state) => starsFor(movesLeft(state), gradesOf(state)),
    seedOfDay,
    winningLine,
  },
);
