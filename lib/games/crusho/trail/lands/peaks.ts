import type { Stage } from '../stage';

/** The last pair, and then everything together. */
export const PEAKS: readonly Stage[] = [
  {
    name: 'Supernova',
    tip: 'Two rainbows together clear the whole board.',
    lesson: true,
    colours: 'rygbp',
    moves: 12,
    seed: 351,
    picture: `
      _ 1 1 1 1 1 _
      1 1 1 1 1 1 1
      1 2 2 2 2 2 1
      1 2 @ @ 2 2 1
      1 2 2 2 2 2 1
      1 1 1 1 1 1 1
      _ 1 1 1 1 1 _`,
  },
  {
    name: 'Crescent',
    tip: 'Thaw the moon from tip to tip.',
    colours: 'rygbp',
    moves: 15,
    seed: 352,
    picture: `
      _ _ 1 1 1 1 1 . _
      _ 1 1 1 . . . . .
      1 1 1 . . . . . .
      1 2 2 . . . . . .
      1 2 2 . . . . . .
      1 2 2 . . . . . .
      1 1 1 . . . . . .
      _ 1 1 1 . . . . .
      _ _ 1 1 1 1 1 . _`,
  },
  {
    name: 'Comet',
    tip: 'Break the head, and follow the tail.',
    colours: 'rygbp',
    moves: 14,
    seed: 253,
    picture: `
      _ _ _ _ _ . . 1 1
      _ _ _ . . . 1 1 1
      _ _ . . . 1 1 1 .
      _ . . . 1 1 1 . .
      _ . . 1 1 1 . . _
      . # # # 1 . . . _
      . # % # . . . _ _
      . # # # . . _ _ _
      _ . . . . _ _ _ _`,
  },
  {
    name: 'Satellites',
    tip: 'Only a blast can reach the four outposts.',
    colours: 'rygbp',
    moves: 12,
    seed: 254,
    picture: `
      _ _ _ . _ . _ _ _
      _ _ . . . . . _ _
      _ . . . . . . . _
      _ . . . . . . . _
      1 _ . . . . . _ 1
      _ . . . . . . . _
      _ . . . . . . . _
      _ _ . . . . . _ _
      _ _ _ 1 _ 1 _ _ _`,
  },
  {
    name: 'Launch Pad',
    tip: 'The rockets are ready. Pair them if you can.',
    colours: 'rygobp',
    moves: 18,
    seed: 655,
    picture: `
      _ # # # # # # # _
      _ % % % % % % % _
      . . . . . . . . .
      . . . . . . . . .
      . . . . . . . . .
      . . . . . . . . .
      . . . . . . . . .
      . | . | . | . | .
      _ # _ # _ # _ # _`,
  },
  {
    name: 'Twin Peaks',
    tip: 'Snow on the tops, and rock below.',
    colours: 'rygbp',
    moves: 24,
    seed: 556,
    picture: `
      _ _ 2 _ _ _ 2 _ _
      _ 2 2 2 _ 2 2 2 _
      _ 1 1 1 1 1 1 1 _
      . . . . . . . . .
      . . . . . . . . .
      . . . . . . . . .
      . . . . . . . . .
      # . # . # . # . #
      # # # # # # # # #`,
  },
  {
    name: 'Checkmate',
    tip: 'Six colours, and frost on every other square.',
    colours: 'rygobp',
    moves: 22,
    seed: 657,
    picture: `
      _ . 1 . 1 . 1 _
      . 1 . 1 . 1 . 1
      1 . 1 . 1 . 1 .
      . 1 . 1 . 1 . 1
      1 . 1 . 1 . 1 .
      . 1 . 1 . 1 . 1
      1 . 1 . 1 . 1 .
      _ 1 . 1 . 1 . _`,
  },
  {
    name: 'Shooting Stars',
    tip: 'One last shower of four colours.',
    colours: 'ryob',
    collect: { yellow: 70 },
    moves: 24,
    seed: 258,
    picture: `
      _ _ _ _ 1 _ _ _ _
      _ _ _ 1 1 1 _ _ _
      1 1 1 2 2 2 1 1 1
      _ 1 2 2 2 2 2 1 _
      _ _ 2 2 2 2 2 _ _
      _ _ 2 2 2 2 2 _ _
      _ 1 1 2 2 2 1 1 _
      _ 1 1 1 _ 1 1 1 _
      _ _ _ _ _ _ _ _ _`,
  },
  {
    name: 'Castle Gate',
    tip: 'Storm the walls, and thaw the keep.',
    colours: 'rygbp',
    moves: 25,
    seed: 59,
    picture: `
      # _ # _ # _ # _ #
      # # # # # # # # #
      . . . . . . . . .
      . . . . . . . . .
      . . . . . . . . .
      . . . . . . . . .
      . . # # # # # . .
      . . # 2 2 2 # . .
      . . # 2 2 2 # . .`,
  },
  {
    name: 'The Crown',
    tip: 'All that you have learnt, at once.',
    colours: 'rygbp',
    collect: { yellow: 45 },
    moves: 25,
    seed: 360,
    picture: `
      % _ _ _ % _ _ _ %
      1 1 _ 1 1 1 _ 1 1
      1 1 1 1 1 1 1 1 1
      . . . . . . . . .
      . . . . . . . . .
      . . . . . . . . .
      . 2 . 2 . 2 . 2 .
      # # # # # # # # #
      _ % % % % % % % _`,
  },
];
