import { packMade } from '@/lib/engine/madeText';
import { withHidden } from '@/lib/games/blanko/made/hiding';

/** What follows the `#` of a made puzzle's link. */
export const madeHash = (puzzle, title = 'A title') =>
  `level=made&made=${packMade([title, puzzle])}`;

export const readMade = (rules, hash) => rules.parameters.read(new URLSearchParams(hash));

export const phrasesOf = (phrases, hidden = 'all') =>
  phrases.map((phrase) => withHidden({ phrase, clue: 'A clue' }, hidden));

/** The actions that type these letters into a made Blanko phrase, and guess. */
export const guessOf = ({ alphabet }, letters) => [
  ...letters.map((letter, blank) => ({ blank, key: alphabet.letters.indexOf(letter) + 1 })),
  'guess',
];
