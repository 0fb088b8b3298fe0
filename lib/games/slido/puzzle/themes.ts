/** Each theme of a puzzle, with its idea. */
export const THEMES = {
  'way home': 'Every move brings a tile nearer home, if you pick the right one.',
  'step back': 'A tile has to move away from home before it can come back.',
  'round the gap': 'Walk the gap round to the far side of a tile.',
  'last two': 'The last two tiles of a row go in together.',
};
