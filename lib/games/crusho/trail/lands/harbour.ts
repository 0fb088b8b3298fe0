import type { Stage } from '../stage';

/** Crates, and digging for room. */
export const HARBOUR: readonly Stage[] = [
  {
    name: 'Cargo',
    tip: 'Crush a line beside a crate to break it.',
    lesson: true,
    colours: 'rygbp',
    moves: 16,
    seed: 1121,
    picture: `
      . . . . . .
      . . . . . .
      . . . . . .
      . . . . . .
      # . # # . #
      # # # # # #`,
  },
  {
    name: 'Low Tide',
    tip: 'Dig down, one row of crates at a time.',
    colours: 'rygbp',
    moves: 19,
    seed: 22,
    picture: `
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      # # # # # # # #
      # # # # # # # #
      # # # # # # # #`,
  },
  {
    name: 'Lighthouse',
    tip: 'Open up the tower, and the two sides join.',
    colours: 'rygobp',
    collect: { yellow: 15 },
    moves: 23,
    seed: 123,
    picture: `
      _ _ _ # # # _ _ _
      . . . # # # . . .
      . . . . # . . . .
      . . . . # . . . .
      . . . # # # . . .
      . . . # # # . . .
      . . . # # # . . .
      . . # # # # # . .
      . . # # # # # . .`,
  },
  {
    name: 'Two Quays',
    tip: 'Rockets fly across the water.',
    colours: 'rygbp',
    moves: 27,
    seed: 524,
    picture: `
      . . . . _ . . . .
      . . . . _ . . . .
      . . . . _ . . . .
      . . . . _ . . . .
      . . . . _ . . . .
      . . . . _ . . . .
      . . . . _ . . . .
      # # # # _ # # # #
      # # # # _ # # # #`,
  },
  {
    name: 'Broadside',
    tip: 'Swap a rocket with a bomb for a wide cross.',
    lesson: true,
    colours: 'rygbp',
    moves: 11,
    seed: 125,
    picture: `
      _ _ _ # # # _ _ _
      _ # # # # # # # _
      _ # . . . . . # _
      # # . . . . . # #
      # # . * - . . # #
      # # . . . . . # #
      _ # . . . . . # _
      _ # # # # # # # _
      _ _ _ # # # _ _ _`,
  },
  {
    name: 'Anchor',
    tip: 'Crates above you break just like those below.',
    colours: 'rygbp',
    moves: 11,
    seed: 626,
    picture: `
      _ _ _ # # # _ _ _
      _ # # # # # # # _
      _ . . . . . . . _
      _ . . . . . . . _
      _ . . . . . . . _
      # . . . . . . . #
      # . . . . . . . #
      # # . . . . . # #
      _ # # # # # # # _`,
  },
  {
    name: 'Fish Market',
    tip: 'Three orders at once. Make every swap count.',
    colours: 'rygobp',
    collect: { orange: 20, green: 20, blue: 20 },
    moves: 21,
    seed: 227,
    picture: `
      _ _ _ _ _ _ _ _ _
      _ _ . . . . . _ _
      _ . . . . . . . _
      . . . . . . . . .
      . . . . . . . . .
      . . . . . . . . .
      _ . . . . . . . _
      _ _ . . . . . _ _
      _ _ _ _ _ _ _ _ _`,
  },
  {
    name: 'Stowaway',
    tip: 'You start boxed in. Make room first.',
    colours: 'rygbp',
    moves: 22,
    seed: 528,
    picture: `
      # # # # # # # # #
      # # # # # # # # #
      # # . . . . . # #
      # # . . . . . # #
      # # . . . . . # #
      # # . . . . . # #
      # # . . . . . # #
      # # # # # # # # #
      # # # # # # # # #`,
  },
  {
    name: 'Powder Store',
    tip: 'Dig out the bombs, and let them do the rest.',
    colours: 'rygobp',
    moves: 22,
    seed: 129,
    picture: `
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      # # # # # # # #
      # * # # # # * #
      # # # * * # # #
      # # # # # # # #`,
  },
  {
    name: 'Galleon',
    tip: 'Clear the hold, and thaw the sails.',
    colours: 'rygbp',
    moves: 17,
    seed: 230,
    picture: `
      _ _ _ 1 1 1 _ _ _
      _ _ 1 1 1 1 1 _ _
      _ 1 1 1 1 1 1 1 _
      _ . . . . . . . _
      . . . . . . . . .
      . . . . . . . . .
      # . . . . . . . #
      _ # # # # # # # _
      _ _ # # # # # _ _`,
  },
];
