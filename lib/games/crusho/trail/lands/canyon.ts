import type { Stage } from '../stage';

/** Crates on frost, and boards in parts. */
export const CANYON: readonly Stage[] = [
  {
    name: 'Cold Storage',
    tip: 'Some crates hide frost. Break them, then melt it.',
    lesson: true,
    colours: 'rygbp',
    moves: 14,
    seed: 131,
    picture: `
      . . . . . .
      . . . . . .
      . . . . . .
      . % % % % .
      . % % % % .
      . . . . . .`,
  },
  {
    name: 'Hourglass',
    tip: 'Little gets through the neck. Work both halves.',
    colours: 'rygbp',
    moves: 31,
    seed: 332,
    picture: `
      1 1 1 1 1 1 1 1 1
      _ 1 1 1 1 1 1 1 _
      _ . . . . . . . _
      _ _ . . . . . _ _
      _ _ _ . . . _ _ _
      _ _ . . . . . _ _
      _ . . . . . . . _
      _ 1 1 1 1 1 1 1 _
      1 1 1 1 1 1 1 1 1`,
  },
  {
    name: 'Stepping Stones',
    tip: 'Each crate that goes opens new lines.',
    colours: 'rygobp',
    collect: { green: 25 },
    moves: 19,
    seed: 433,
    picture: `
      . . . . . . . . .
      . # . . # . . # .
      . . . . . . . . .
      . . . . . . . . .
      . # . . # . . # .
      . . . . . . . . .
      . . . . . . . . .
      . # . . # . . # .
      . . . . . . . . .`,
  },
  {
    name: 'Far Ledge',
    tip: 'No line reaches the ledge. Send rockets down.',
    colours: 'rygbp',
    moves: 28,
    seed: 134,
    picture: `
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      _ _ _ _ _ _ _ _
      _ _ 1 1 1 1 _ _`,
  },
  {
    name: 'Fireworks',
    tip: 'A rainbow and a rocket make a sky of rockets.',
    lesson: true,
    colours: 'rygbp',
    moves: 12,
    seed: 1035,
    picture: `
      _ . . . . . _
      . 1 1 1 1 1 .
      . 1 2 2 2 1 .
      . 1 @ - 2 1 .
      . 1 2 2 2 1 .
      . 1 1 1 1 1 .
      _ . . . . . _`,
  },
  {
    name: 'Pyramid',
    tip: 'Take it apart from the top.',
    colours: 'rygbp',
    moves: 22,
    seed: 336,
    picture: `
      . . . . . . . . .
      . . . . . . . . .
      . . . . . . . . .
      . . . . . . . . .
      . . . . # . . . .
      . . . # # # . . .
      . . # # % # # . .
      . # # % % % # # .
      # # # # % # # # #`,
  },
  {
    name: 'Horseshoe',
    tip: 'Two arms, and one way round.',
    colours: 'rygbp',
    moves: 26,
    seed: 437,
    picture: `
      . . . _ _ _ . . .
      1 1 1 _ _ _ 1 1 1
      1 1 1 _ _ _ 1 1 1
      1 1 1 _ _ _ 1 1 1
      . . . . . . . . .
      . . . . . . . . .
      . . . . . . . . .
      _ . . 2 2 2 . . _
      _ _ . . . . . _ _`,
  },
  {
    name: 'Gold Mine',
    tip: 'The gold lies under the deepest crates.',
    colours: 'rygbp',
    collect: { yellow: 35 },
    moves: 19,
    seed: 38,
    picture: `
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      # # . . . . # #
      # # # # # # # #
      # % % % % % % #
      _ # % % % % # _`,
  },
  {
    name: 'Oasis',
    tip: 'Four colours, and a pool of thick frost.',
    colours: 'rygb',
    collect: { blue: 90 },
    moves: 15,
    seed: 439,
    picture: `
      _ _ . . . . . _ _
      _ . . . . . . . _
      . . 2 2 2 2 2 . .
      . 2 2 2 2 2 2 2 .
      . 2 2 2 2 2 2 2 .
      . 2 2 2 2 2 2 2 .
      . . 2 2 2 2 2 . .
      _ . . . . . . . _
      _ _ . . . . . _ _`,
  },
  {
    name: 'Rope Bridge',
    tip: 'Break the bridge, then thaw the river below.',
    colours: 'rygbp',
    moves: 29,
    seed: 540,
    picture: `
      . . . . . . . . .
      . . . . . . . . .
      . . . . . . . . .
      . . . . . . . . .
      # # # # # # # # #
      _ . . . . . . . _
      _ 1 1 1 1 1 1 1 _
      _ 1 1 1 1 1 1 1 _
      _ _ 2 2 2 2 2 _ _`,
  },
];
