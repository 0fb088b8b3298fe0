/** Each theme of a puzzle, with its idea. */
export const THEMES = {
  food: 'Things to eat and drink.',
  nature: 'Creatures, plants and weather.',
  home: 'Things about the house.',
  travel: 'Places, and ways to get there.',
  pastimes: 'Games, sport and music.',
  sayings: 'Things that people say.',
};
