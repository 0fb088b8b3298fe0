import { lineOf } from '../../support/trail';
import { swap } from './classic';

export const TRAIL_PLAYERS = {
  'crusho trail': { query: 'stage=30', moves: () => lineOf(30), send: swap },
};
