import type { Stage } from '../stage';

/** Frost in all its forms, chains, and the first pairs of specials. */
export const SNOWS: readonly Stage[] = [
  {
    name: 'Deep Freeze',
    tip: 'Thick frost has two layers. Crush on it twice.',
    lesson: true,
    colours: 'rygbp',
    moves: 13,
    seed: 411,
    picture: `
      . . . . . .
      . . . . . .
      . 2 2 2 2 .
      . 2 2 2 2 .
      . . . . . .
      . . . . . .`,
  },
  {
    name: 'Snowflake',
    tip: 'Work outward from the thick middle.',
    colours: 'rygobp',
    moves: 30,
    seed: 612,
    picture: `
      _ . . . . . . . _
      . 1 . . 1 . . 1 .
      . . 1 . 1 . 1 . .
      . . . 2 2 2 . . .
      . 1 1 2 2 2 1 1 .
      . . . 2 2 2 . . .
      . . 1 . 1 . 1 . .
      . 1 . . 1 . . 1 .
      _ . . . . . . . _`,
  },
  {
    name: 'Crossroads',
    tip: 'Swap two rockets together to clear a cross.',
    lesson: true,
    colours: 'rygbp',
    moves: 14,
    seed: 813,
    picture: `
      _ _ . 1 . _ _
      _ . . 1 . . _
      . 1 1 2 1 1 .
      1 1 - | 2 1 1
      . 1 1 2 1 1 .
      _ . . 1 . . _
      _ _ . 1 . _ _`,
  },
  {
    name: 'Four Corners',
    tip: 'Corners are hard to line up. Fire along the edge.',
    colours: 'rygbp',
    moves: 22,
    seed: 214,
    picture: `
      1 1 . . . 1 1
      1 . . . . . 1
      . . . . . . .
      . . . . . . .
      . . . . . . .
      1 . . . . . 1
      1 1 . . . 1 1`,
  },
  {
    name: 'Snowman',
    tip: 'Four colours make long chains. Enjoy them.',
    colours: 'rygb',
    moves: 12,
    seed: 315,
    picture: `
      _ _ _ . . . _ _ _
      _ _ . 1 . 1 . _ _
      _ _ . 1 1 1 . _ _
      _ _ _ 1 1 1 _ _ _
      _ _ 1 1 1 1 1 _ _
      _ 1 1 2 2 2 1 1 _
      _ 1 1 2 2 2 1 1 _
      _ 1 1 2 2 2 1 1 _
      _ _ 1 1 1 1 1 _ _`,
  },
  {
    name: 'Dominoes',
    tip: 'A blast sets off every special that it reaches.',
    lesson: true,
    colours: 'rygbp',
    moves: 8,
    seed: 15316,
    picture: `
      . . . . . . .
      . | 1 1 1 - .
      . 1 1 1 1 1 .
      . 1 1 2 1 1 .
      . 1 1 1 1 1 .
      . - 1 1 1 * .
      . . . . . @ .`,
  },
  {
    name: 'Icicles',
    tip: 'Only upright lines and blasts reach the tips.',
    colours: 'rygbp',
    moves: 28,
    seed: 17,
    picture: `
      . . . . . . . . .
      . . . . . . . . .
      . . . . . . . . .
      . . . . . . . . .
      . . . . . . . . .
      1 1 1 1 1 1 1 1 1
      1 1 1 1 1 1 1 1 1
      1 _ 1 _ 1 _ 1 _ 1
      _ _ _ _ 1 _ _ _ _`,
  },
  {
    name: 'Ice Rink',
    tip: 'Every cell is frosted. Start at the bottom.',
    colours: 'rygbp',
    moves: 28,
    seed: 18,
    picture: `
      _ 1 1 1 1 1 1 _
      1 1 1 1 1 1 1 1
      1 1 1 1 1 1 1 1
      1 1 1 1 1 1 1 1
      1 1 1 1 1 1 1 1
      1 1 1 1 1 1 1 1
      1 1 1 1 1 1 1 1
      _ 1 1 1 1 1 1 _`,
  },
  {
    name: 'Snowballs',
    tip: 'Swap two bombs together for a far wider blast.',
    lesson: true,
    colours: 'rygbp',
    moves: 8,
    seed: 19,
    picture: `
      . . . . . . .
      . 1 1 1 1 1 .
      . 1 2 2 2 1 .
      . 1 * * 2 1 .
      . 1 2 2 2 1 .
      . 1 1 1 1 1 .
      . . . . . . .`,
  },
  {
    name: 'Igloo',
    tip: 'The walls are thick. Pair your specials.',
    colours: 'rygbp',
    moves: 29,
    seed: 120,
    picture: `
      _ _ _ 1 1 1 _ _ _
      _ . . 2 2 2 . . _
      _ . 2 . . . 2 . _
      . 2 . . . . . 2 .
      . 2 . . . . . 2 .
      . 2 . . . . . 2 .
      . 2 . . . . . 2 .
      . 2 . . . . . 2 .
      _ _ _ _ _ _ _ _ _`,
  },
];
