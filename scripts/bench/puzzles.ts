// Usage: npm run bench:puzzles -- [--clears FILE [--peer COMMAND]] [--dictionary FILE]...
// The clears are a TSV of board, pieces, hold and solvable. The peer is run with that file, and prints
// `yes MS` or `no MS` for each of its rows. A dictionary has an entry to a line, as WordNet's data files do.
import { readFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { type GeneratedPuzzle, generatePuzzle } from '@/lib/engine/generating';
import { range } from '@/lib/engine/grid';
import { type Puzzler } from '@/lib/engine/puzzler';
import { randomFromSeed } from '@/lib/engine/random';
import { PUZZLERS } from '@/lib/games/puzzlers';
import { mean, median, quantile, rounded, timed } from './figures';
import { measurePerfectClears } from './perfectClears';
import { type Bot, botsOf } from './puzzleBots';
import { measureRatings } from './ratings';

const RATINGS = [800, 1200, 1600, 2000, 2400];
const COUNT = 200;

/** Addresses whose searches run to their limits. */
const TOO_LARGE = [
  ['slido', 'tiles=24,23,22,21,20,19,18,17,16,15,14,13,12,11,10,9,8,7,6,5,4,3,2,1,0'],
  ['slido', 'tiles=0,24,23,22,21,20,19,18,17,16,15,14,13,12,11,10,9,8,7,6,5,4,3,2,1&rows=4'],
  ['tetro', 'board=XXXXXXXX__&pieces=SZSZSZSZSZSZ&goal=rows-5'],
  ['tetro', 'board=X_X_X_X_X_&pieces=OOOOOOOOOOOT&goal=tspin-3'],
  [
    'crusho',
    `board=${range(10)
      .map((row) => (row % 2 ? 'ggrrggrrgg' : 'rrggrrggrb'))
      .join('/')}&moves=6`,
  ],
];

function isProven({ rules, solve }: Puzzler, { deal }: GeneratedPuzzle): boolean {
  const start = rules.deal(deal);
  const found = solve(start);
  const actions = Array.isArray(found) ? found.flatMap((move) => move.actions) : [];
  return (
    rules.status(actions.reduce((state, action) => rules.step(state, action), start)) === 'won'
  );
}

/** One player's puzzles at one rating, each made with those before it in mind. */
function figuresAt(puzzler: Puzzler, rating: number, bots: Record<string, Bot>): object {
  const made: GeneratedPuzzle[] = [];
  const times = range(COUNT).map((seed) => {
    const recent = made.map(({ subject }) => subject);
    const { value, ms } = timed(() =>
      generatePuzzle(puzzler, { rating }, rating * COUNT + seed, recent),
    );
    made.push(value);
    return ms;
  });
  const random = randomFromSeed(rating);
  const shareSolvedBy = (bot: Bot): number =>
    rounded(100 * mean(made.map(({ deal }) => Number(bot(deal.puzzle as never, random)))));
  return {
    rating,
    'mean rating': rounded(mean(made.map((one) => one.rating))),
    proven: made.filter((one) => isProven(puzzler, one)).length,
    different: new Set(made.map(({ subject }) => subject)).size,
    'median ms': rounded(median(times)),
    '95% ms': rounded(quantile(times, 0.95)),
    ...Object.fromEntries(
      Object.entries(bots).map(([name, bot]) => [`% by ${name}`, shareSolvedBy(bot)]),
    ),
  };
}

async function measureLimits(): Promise<void> {
  for (const [game, query] of TOO_LARGE) {
    const { rules, solve } = (await PUZZLERS[game]()).puzzler;
    const read = rules.parameters.read(new URLSearchParams(query))!;
    if ('problem' in read) throw new Error(read.problem);
    const { value, ms } = timed(() => solve(rules.deal({ seed: 0, ...read.value })));
    console.log(
      `${game} ${query}: ${Array.isArray(value) ? 'solved' : value} in ${rounded(ms)} ms`,
    );
  }
}

async function main(): Promise<void> {
  const { values } = parseArgs({
    options: {
      clears: { type: 'string' },
      peer: { type: 'string' },
      dictionary: { type: 'string', multiple: true, default: [] },
    },
  });
  if (values.clears) measurePerfectClears(values.clears, values.peer);
  const bots = botsOf(values.dictionary.map((file) => readFileSync(file, 'utf8')).join('\n'));
  for (const [game, load] of Object.entries(PUZZLERS)) {
    const { puzzler } = await load();
    console.log(`${game}: ${COUNT} puzzles at each rating`);
    console.table(RATINGS.map((rating) => figuresAt(puzzler, rating, bots[game])));
  }
  measureRatings(RATINGS);
  await measureLimits();
}

void main();
