import { showOf } from '@/components/effects/kit';
import type { SpeedEvent, SpeedState } from '@/lib/games/slido/speed';
import { homeOf } from '@/lib/games/slido/tiles';
import { effects } from '../effects';

/** A whole slide makes one sound, that of its first tile. */
export const show = showOf<SpeedState, SpeedEvent>(({ tiles: [tile], direction }, kit, state) => {
  const home = state.tiles[homeOf(tile)] === tile;
  effects({ kind: 'slid', tile, direction, home }, kit, state);
});
