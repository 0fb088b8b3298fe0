import { COLOURS } from '@/lib/games/crusho/board';
import type { Goal } from '@/lib/games/crusho/trail/crush';
import type { Piece } from '@/lib/games/crusho/trail/pieces';
import { assetUrl } from '@/lib/site';

// The sprite has each of these in every colour, and then the four that have none.
export const COLOURED = ['candy', 'rocket', 'uprightRocket', 'bomb'] as const;
export const COLOURLESS = ['rainbow', 'crate', 'frost', 'thickFrost'] as const;

const FIRST_COLOURLESS = COLOURED.length * COLOURS.length;

export const PIECES = {
  url: assetUrl('art/trail.svg'),
  length: FIRST_COLOURLESS + COLOURLESS.length,
};

const placeOf = (name: (typeof COLOURLESS)[number]): number =>
  FIRST_COLOURLESS + COLOURLESS.indexOf(name);

export function pictureOf({ kind, colour, upright }: Piece): number | undefined {
  if (kind === 'none') return;
  if (kind === 'rainbow' || kind === 'crate') return placeOf(kind);
  const set = COLOURED.indexOf(upright ? 'uprightRocket' : kind);
  return set * COLOURS.length + COLOURS.indexOf(colour!);
}

export const pictureOfFrost = (layers: number): number | undefined =>
  layers > 0 ? placeOf(layers > 1 ? 'thickFrost' : 'frost') : undefined;

export function pictureOfGoal(goal: Goal): number {
  if (goal === 'frost') return placeOf('thickFrost');
  return goal === 'crates' ? placeOf('crate') : COLOURS.indexOf(goal);
}
