import { effectsOf } from '@/components/effects/effects';
import type { SpeedEvent, SpeedState } from '@/lib/games/slido/speed';
import { homeOf } from '@/lib/games/slido/tiles';
import { slideEffects } from '../effects';

/** A whole slide makes one sound, that of its first tile. */
export const effects = effectsOf<SpeedState, SpeedEvent>(
  ({ tiles: [tile], direction }, tools, state) => {
    const home = state.tiles[homeOf(tile)] === tile;
    slideEffects({ kind: 'slid', tile, direction, home }, tools, state);
  },
);
