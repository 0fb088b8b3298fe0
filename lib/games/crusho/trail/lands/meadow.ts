import type { Stage } from '../stage';

/** The basics, one at a time: goals, the three specials, frost and shaped boards. */
export const MEADOW: readonly Stage[] = [
  {
    name: 'First Bite',
    tip: 'Swap two neighbours to line up three reds.',
    lesson: true,
    colours: 'rygb',
    collect: { red: 12 },
    moves: 11,
    seed: 701,
    picture: `
      . . . . .
      . . . . .
      . . r . .
      . r g r .
      . . . . .`,
  },
  {
    name: 'Picnic',
    tip: 'Collect both colours before the moves run out.',
    colours: 'rygb',
    collect: { yellow: 25, blue: 25 },
    moves: 18,
    seed: 2,
    picture: `
      . . . . . .
      . . . . . .
      . . . . . .
      . . . . . .
      . . . . . .
      . . . . . .`,
  },
  {
    name: 'Lift-off',
    tip: 'Four in a line leave a rocket. Line it up to fire.',
    lesson: true,
    colours: 'rygbp',
    collect: { blue: 20 },
    moves: 13,
    seed: 1103,
    picture: `
      . . . . . .
      . . . . . .
      . . b . . .
      b b g b y .
      . y p r . .
      . . r b . .`,
  },
  {
    name: 'Bunting',
    tip: 'Swap low down: more falls, and more lines up.',
    colours: 'rygbp',
    collect: { red: 20, green: 20 },
    moves: 18,
    seed: 104,
    picture: `
      . . . . . . .
      . . . . . . .
      . . . . . . .
      . . . . . . .
      . . . . . . .
      . . . . . . .
      . . . . . . .`,
  },
  {
    name: 'Morning Frost',
    tip: 'Crush the candies on the frost to melt it.',
    lesson: true,
    colours: 'rygb',
    moves: 12,
    seed: 205,
    picture: `
      . . . . . .
      . . . . . .
      . 1 1 1 1 .
      . 1 1 1 1 .
      . 1 1 1 1 .
      . . . . . .`,
  },
  {
    name: 'Dewdrop',
    tip: 'A rocket melts the frost all along its way.',
    colours: 'rygbp',
    moves: 26,
    seed: 406,
    picture: `
      . . . 1 . . .
      . . 1 1 1 . .
      . 1 1 1 1 1 .
      1 1 1 1 1 1 1
      . 1 1 1 1 1 .
      . . 1 1 1 . .
      . . . 1 . . .`,
  },
  {
    name: 'Popcorn',
    tip: 'An L or a T leaves a bomb. Line it up to fire.',
    lesson: true,
    colours: 'rygob',
    collect: { orange: 20 },
    moves: 12,
    seed: 107,
    picture: `
      . . . . . .
      . . o . . .
      . . o . . .
      o o g o y .
      . . b . . .
      . o . . . .`,
  },
  {
    name: 'Sweetheart',
    tip: 'Candies fall past the gaps in a board.',
    colours: 'rygbp',
    collect: { red: 35 },
    moves: 28,
    seed: 208,
    picture: `
      _ . . _ _ _ . . _
      . . . . _ . . . .
      . . . . . . . . .
      . . . . . . . . .
      . . . . . . . . .
      _ . . . . . . . _
      _ _ . . . . . _ _
      _ _ _ . . . _ _ _
      _ _ _ _ . _ _ _ _`,
  },
  {
    name: 'After the Rain',
    tip: 'Five in a line leave a rainbow. Swap it with any.',
    lesson: true,
    colours: 'rygbp',
    collect: { purple: 24 },
    moves: 14,
    seed: 609,
    picture: `
      . . . . . . .
      . . . . . . .
      . . . . . . .
      . . . p . . .
      . p p g p p .
      . . . y . . .
      . . . . . . .`,
  },
  {
    name: 'Millpond',
    tip: 'Save your specials for the frost at the edge.',
    colours: 'rygbp',
    moves: 25,
    seed: 110,
    picture: `
      _ . . . . . . _
      . . . . . . . .
      . . . . . . . .
      . . 1 1 1 1 . .
      . 1 1 1 1 1 1 .
      1 1 1 1 1 1 1 1
      1 1 1 1 1 1 1 1
      _ _ 1 1 1 1 _ _`,
  },
];
