import { BeamSolver } from '@/lib/games/slido/solver/beam';
import { slidoSpeed } from '@/lib/games/slido/speed';
import { press } from '../helpers';

export const SPEED_PLAYERS = {
  'slido speed': {
    query: 'seed=1',
    moves: () => new BeamSolver(4).solve(slidoSpeed.deal({ seed: 1 }).tiles),
    send: (page, move) => press(page, [move]),
  },
};
