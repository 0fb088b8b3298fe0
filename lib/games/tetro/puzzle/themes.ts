/** Each theme of a puzzle, with its idea. */
export const THEMES = {
  fit: 'The pieces fit together in only a few ways.',
  hold: 'A piece has to wait in the hold.',
  tuck: 'A piece slides in under an overhang.',
  spin: 'A piece turns into a place that it cannot fall into.',
  'four rows': 'Keep one column open for the I.',
  'T-spin': 'Build the slot and its roof, and then turn the T in.',
};
