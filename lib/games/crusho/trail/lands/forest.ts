import type { Stage } from '../stage';

/** Tight boards, with several things to do at once. */
export const FOREST: readonly Stage[] = [
  {
    name: 'Thunderstorm',
    tip: 'A rainbow and a bomb make a field of bombs.',
    lesson: true,
    colours: 'rygbp',
    moves: 13,
    seed: 841,
    picture: `
      _ . . . . . _
      . 2 2 2 2 2 .
      . 2 2 2 2 2 .
      . 2 * @ 2 2 .
      . 2 2 2 2 2 .
      . 2 2 2 2 2 .
      _ . . . . . _`,
  },
  {
    name: 'Toadstool',
    tip: 'Melt the spots, and dig out the stalk.',
    colours: 'rygbp',
    moves: 19,
    seed: 442,
    picture: `
      _ _ . . . . . _ _
      _ . 2 . . . 2 . _
      . . . . 2 . . . .
      . 2 . . . . . 2 .
      . . . 2 . 2 . . .
      . . . . . . . . .
      _ . . . . . . . _
      _ _ _ # # # _ _ _
      _ _ _ # # # _ _ _`,
  },
  {
    name: 'Butterfly',
    tip: 'Each wing is a board of its own.',
    colours: 'rygbp',
    moves: 31,
    seed: 343,
    picture: `
      1 1 . _ _ _ . 1 1
      1 1 1 . _ . 1 1 1
      . 1 1 . # . 1 1 .
      _ . . . # . . . _
      _ _ . . # . . _ _
      _ . . . # . . . _
      . 1 1 . # . 1 1 .
      . 1 1 . _ . 1 1 .
      _ . . _ _ _ . . _`,
  },
  {
    name: 'Thicket',
    tip: 'Six colours and little room. Look before you swap.',
    colours: 'rygobp',
    collect: { purple: 22 },
    moves: 19,
    seed: 44,
    picture: `
      # . . # # . . #
      . . . . . . . .
      . . . . . . . .
      # . . # # . . #
      # . . # # . . #
      . . . . . . . .
      . . . . . . . .
      # . . # # . . #`,
  },
  {
    name: 'Berry Patch',
    tip: 'Nothing but picking. Make rainbows.',
    colours: 'rybp',
    collect: { red: 90, purple: 90 },
    moves: 19,
    seed: 145,
    picture: `
      _ . . _ . _ . . _
      . . . . . . . . .
      . . . . . . . . .
      _ . . . . . . . _
      . . . . . . . . .
      _ . . . . . . . _
      . . . . . . . . .
      . . . . . . . . .
      _ . . _ . _ . . _`,
  },
  {
    name: 'Hollow Oak',
    tip: 'Go round the hollow, or fire across it.',
    colours: 'rygbp',
    moves: 24,
    seed: 246,
    picture: `
      _ . . . . . . . _
      . . . . . . . . .
      . . 2 2 2 2 2 . .
      . . 2 _ _ _ 2 . .
      . . 2 _ _ _ 2 . .
      . . 2 _ _ _ 2 . .
      . . 2 2 2 2 2 . .
      . . . . . . . . .
      _ . . . . . . . _`,
  },
  {
    name: 'Owl',
    tip: 'The eyes are boxed in, and thick with frost.',
    colours: 'rygobp',
    moves: 18,
    seed: 47,
    picture: `
      . . _ _ _ _ _ . .
      . . . . . . . . .
      . # # # . # # # .
      . # 2 # . # 2 # .
      . # # # . # # # .
      . . . . . . . . .
      . . . 1 1 1 . . .
      _ . . 1 1 1 . . _
      _ _ . . _ . . _ _`,
  },
  {
    name: 'Buried Treasure',
    tip: 'Two rainbows lie under the roots. Dig!',
    colours: 'rygbp',
    collect: { green: 45 },
    moves: 18,
    seed: 448,
    picture: `
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      # # . # # . # #
      # @ # # # # @ #
      # # # # # # # #`,
  },
  {
    name: 'Winding Path',
    tip: 'Follow the frost from the top to the bottom.',
    colours: 'rygobp',
    moves: 27,
    seed: 249,
    picture: `
      . 1 1 1 1 1 1 . .
      . . . . . . 1 . .
      . . . . . . 1 . .
      . . 1 1 1 1 1 . .
      . . 1 . . . . . .
      . . 1 . . . . . .
      . . 1 1 1 1 1 1 .
      . . . . . . . 1 .
      . 1 1 1 1 1 1 1 .`,
  },
  {
    name: 'Spider’s Web',
    tip: 'Every thread is a crate on frost.',
    colours: 'rygobp',
    moves: 27,
    seed: 450,
    picture: `
      _ . . . % . . . _
      . % . . % . . % .
      . . % . . . % . .
      . . . . . . . . .
      % % . . % . . % %
      . . . . . . . . .
      . . % . . . % . .
      . % . . % . . % .
      _ . . . % . . . _`,
  },
];
