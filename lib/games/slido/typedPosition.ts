import { sizeOf } from '@/lib/engine/grid';
import type { OwnParameters } from '@/lib/engine/rules';
import { boardOf, playableBoard } from './position';

export const goalIn = (params: URLSearchParams): string =>
  params.get('goal')?.trim().toLowerCase() || 'last';

/** A position in an address: `tiles`, as numbers between commas, and `goal` if the gap is to end first. */
export const TYPED_POSITION: OwnParameters = {
  read(params) {
    if (!params.has('tiles')) return;
    const goal = goalIn(params);
    if (goal !== 'first' && goal !== 'last')
      return { problem: 'Its goal must be “first” or “last”.' };
    const read = playableBoard(boardOf(params.get('tiles')!.split(',').map(Number)), goal);
    if ('problem' in read) return read;
    return {
      value: { size: sizeOf(read.value), tiles: read.value, ...(goal === 'first' && { goal }) },
    };
  },
  write: ({ tiles, goal }) =>
    tiles ? `tiles=${tiles}${goal === 'first' ? '&goal=first' : ''}` : '',
  name: () => 'typed',
  nameWholeDeal: true,
  makePractice: true,
};
