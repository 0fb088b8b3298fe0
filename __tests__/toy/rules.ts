import { defineRules, listCodec } from '@/lib/engine/rules';
import { COUNTY } from './manifest';

export const county = defineRules(COUNTY.level('plain'), {
  actions: listCodec([1, 2]),
  undoable: true,
  parameters: {
    read(params) {
      if (!params.has('goal')) return;
      const goal = Number(params.get('goal'));
      return goal >= 5 ? { value: { goal } } : { problem: 'Its goal must be 5 or more.' };
    },
    write: ({ goal }) => (goal ? `goal=${goal}` : ''),
    name: ({ goal }) => `to ${goal}`,
  },
  deal: ({ seed, goal = 10 }) => ({ count: seed % 3, goal, moves: 0 }),
  step: (state, by) => ({ ...state, count: state.count + by, moves: state.moves + 1 }),
  status: ({ count, goal }) => (count < goal ? 'playing' : count === goal ? 'won' : 'lost'),
  score: ({ moves }) => moves,
  race: { progress: ({ count, goal }) => count / goal, moves: ({ moves }) => moves },
});
