import type { OwnParameters } from '@/lib/engine/game';
import { sizeOf } from '@/lib/engine/grid';
import { slidoDealt } from './classic';
import { readPosition } from './position';

export {
  GRADES,
  type SlidoAction,
  type SlidoDeal,
  type SlidoEvent,
  type SlidoState,
} from './classic';

const TYPED_POSITION: OwnParameters = {
  read(params) {
    if (!params.has('tiles')) return;
    const goal = params.get('goal')?.trim().toLowerCase() || 'last';
    if (goal !== 'first' && goal !== 'last')
      return { problem: 'Its goal must be “first” or “last”.' };
    const read = readPosition(params.get('tiles')!, goal);
    if ('problem' in read) return read;
    return {
      value: { size: sizeOf(read.value), tiles: read.value, ...(goal === 'first' && { goal }) },
    };
  },
  write: ({ tiles, goal }) =>
    tiles ? `tiles=${tiles}${goal === 'first' ? '&goal=first' : ''}` : '',
  name: () => 'typed',
  nameTheDeal: true,
  makePractice: true,
};

/** The classic level, for a dealt position or a typed one. */
export const slido: typeof slidoDealt & { readTiles: typeof readPosition } = {
  ...slidoDealt,
  parameters: TYPED_POSITION,
  readTiles: readPosition,
};
