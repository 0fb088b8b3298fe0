import type { Level } from '@/components/table/level';
import { ByDevice } from '@/components/ui/ByDevice';
import { KEYS } from '@/lib/games/tetro/manifest';
import { getSetting } from '@/lib/stores/settings';
import type { Variation } from './DeepPlay';
import { MODERN_INPUTS, rebound } from './inputs';
import { HEIGHT, Well } from './Well';

export const MODERN: Variation = {
  inputs: MODERN_INPUTS,
  previews: 5,
  allTheWay: { left: 'leftWall', right: 'rightWall', down: 'floor' },
};

/** What the levels with a deep well have in common. */
export function deepLevel(
  { inputs }: Variation,
  goal: string,
): Pick<Level, 'instruction' | 'inputs' | 'aspect' | 'show' | 'Board'> {
  return {
    instruction: (
      <ByDevice
        touch={`${goal}. Drag to steer, tap to turn.`}
        keys={`${goal}. The menu has the keys.`}
      />
    ),
    inputs: () => rebound(inputs, getSetting(KEYS)),
    aspect: 10 / 21,
    show: async () => (await import('../effects')).showFor(HEIGHT),
    Board: Well as Level['Board'],
  };
}
