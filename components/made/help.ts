/** What the help says of every game's made puzzles. */
export const MADE_RULES = [
  'A player made this puzzle, and all of it is in its link. It counts no win and sets no record.',
  'Share result sends yours back. Pasted into Friends, results make a table of their own, in which a first try counts.',
];
