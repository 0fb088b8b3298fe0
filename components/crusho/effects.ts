import { type EffectTools, effectsOf } from '@/components/effects/effects';
import { scale } from '@/components/effects/sound';
import type { Colour } from '@/lib/games/crusho/board';
import type { CrushoEvent } from '@/lib/games/crusho/rules';

/** A large crush bursts from no more of its cells than this. */
const MOST_BURSTS = 6;

export const paintOf = (colour?: Colour): string => (colour ? `var(--color-${colour})` : 'white');

/** How many crushes the move on each board has had so far. */
const chains = new WeakMap<EffectTools, number>();

export const soundSwap = (tools: EffectTools): void =>
  tools.sound({ pitch: 12, to: 20, ms: 80, wave: 'sine' });

export const soundShuffle = (tools: EffectTools): void =>
  tools.sound(...[0, 1, 2, 3].map((step) => ({ pitch: 24 - 3 * step, ms: 60, after: 45 * step })));

/** The note rises with each crush of a chain. */
export function soundCrush(tools: EffectTools, chain: number): void {
  const pitch = scale(Math.min(chain, 12));
  tools.sound(
    { pitch: pitch + 7, to: pitch, ms: 60, wave: 'sine', volume: 0.2 },
    { pitch, ms: 240, after: 30 },
  );
  tools.buzz(8 + 4 * Math.min(chain, 6));
}

/** A candy bursts, its points float up, and a chain counts itself with a rising note. */
export const effects = effectsOf<unknown, CrushoEvent>((event, tools) => {
  const chain = event.kind === 'crushed' ? (chains.get(tools) ?? 0) + 1 : 0;
  chains.set(tools, chain);
  if (event.kind === 'swapped') return soundSwap(tools);
  if (event.kind === 'shuffled') return soundShuffle(tools);

  const { cells, colours } = event;
  soundCrush(tools, chain);
  tools.draw((brush) => {
    const every = Math.ceil(cells.length / MOST_BURSTS);
    cells.forEach(
      (cell, index) =>
        index % every === 0 && brush.burst(brush.spot(cell), paintOf(colours[index]), 3, 110),
    );
    brush.float(brush.spot(...cells), `+${cells.length}`);
    if (chain > 1) brush.announce(`Chain of ${chain}`);
  });
});
