/** What the help says of every game's puzzles. */
export const PUZZLE_RULES = [
  'Any way that meets the goal is right. A move that puts it out of reach is taken back, for you to try another.',
  'Hint gives the next move, and Show me plays the rest. After either, or a move that was taken back, the puzzle counts as missed and earns one star. Otherwise it earns three.',
  'Your rating rises when you solve a puzzle and falls when you miss one, and the next is one that you should solve about three times in four. Skip changes nothing. Puzzles count no win.',
];
