/** Each theme of a puzzle, with its idea. */
export const THEMES = {
  'two at once': 'One swap makes two lines.',
  chain: 'What falls after one line makes the next, and the next.',
  order: 'The right swap at the wrong time strands a candy.',
  'small first': 'The swap that crushes the most is a trap.',
  'long line': 'A colour goes in a line of four or five.',
  'look ahead': 'See where the candies will fall before you swap.',
};
