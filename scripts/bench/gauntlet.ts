// Usage: npm run bench:gauntlet -- WORDS DICTIONARY...
// How hard Blanko's gauntlet is for a bot that knows none of its phrases. WORDS has a word to a line,
// and a DICTIONARY an entry to a line, as WordNet's data files do.
import { readFileSync } from 'node:fs';
import { range } from '@/lib/engine/grid';
import list from '@/lib/games/blanko/gauntlet.json';
import { blankoGauntlet, totalOf } from '@/lib/games/blanko/gauntletRules';
import { type GuessingState, livesOf } from '@/lib/games/blanko/guessing';
import { mean, rounded } from './figures';
import { createGuesser, type Guesser } from './guesser';

/** These seeds deal every phrase once. */
const SEEDS = range(200);
/** After how many misses at a phrase the bot asks for its clue. */
const HABITS = { 'no clues': Infinity, 'a clue after a miss': 1, 'every clue': 0 };

function play(guesser: Guesser, seed: number, missesBeforeClue: number): GuessingState {
  let state = blankoGauntlet.deal({ seed });
  while (blankoGauntlet.status(state) === 'playing') {
    const { phrase, clue, blanks, guesses } = state.questions[state.current];
    const asks = guesses.length >= missesBeforeClue;
    if (asks) state = blankoGauntlet.step(state, 'clue') ?? state;
    const pattern = phrase.replace(/./g, (letter, place) =>
      blanks.includes(place) ? '_' : letter,
    );
    const letters = guesser({ pattern, guesses, clue: asks ? clue : undefined });
    // The rules refuse a letter for a blank that is locked.
    for (const [blank, letter] of letters.entries())
      state = blankoGauntlet.step(state, { blank, letter }) ?? state;
    state = blankoGauntlet.step(state, 'guess')!;
  }
  return state;
}

function main([words, ...dictionaries]: string[]): void {
  if (dictionaries.length === 0) throw new Error('Name a word list, and then a dictionary.');
  const read = (file: string): string => readFileSync(file, 'utf8');
  const known = new Set(read(words).toLowerCase().split(/\s+/));
  const unknown = list.flatMap(([phrase]) => phrase.split(' ')).filter((word) => !known.has(word));
  if (unknown.length > 0) throw new Error(`${words} lacks: ${[...new Set(unknown)].join(', ')}`);
  console.log(`Every word of the ${list.length} phrases is in ${words}.`);

  const guesser = createGuesser(read(words), dictionaries.map(read).join('\n'));
  const rows = Object.entries(HABITS).map(([habit, misses]) => {
    const ends = SEEDS.map((seed) => play(guesser, seed, misses));
    const wins = ends.filter((state) => blankoGauntlet.status(state) === 'won');
    return [
      habit,
      {
        [`won of ${SEEDS.length}`]: wins.length,
        'points in a win': rounded(mean(wins.map(totalOf)), 1),
        'lives left in a win': rounded(mean(wins.map(livesOf)), 1),
      },
    ];
  });
  console.table(Object.fromEntries(rows));
}

try {
  main(process.argv.slice(2));
} catch (error) {
  console.error((error as Error).message);
  process.exitCode = 1;
}
