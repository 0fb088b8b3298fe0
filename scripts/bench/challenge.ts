// Usage: npm run bench:challenge
// How hard Crusho's 8×8 challenge is for two simple movers, and how long the largest deal takes.
import { range } from '@/lib/engine/grid';
import { randomFromSeed } from '@/lib/engine/random';
import { validSwaps } from '@/lib/games/crusho/board';
import { crushoChallenge, greediestSwaps, playOut } from '@/lib/games/crusho/challenge';
import { median, quantile, rounded, timed } from './figures';

const SEEDS = 1000;
const random = randomFromSeed(0);
const targets = range(SEEDS).map((seed) => crushoChallenge.deal({ seed }).target);

for (const [name, swapsOf] of Object.entries({ random: validSwaps, greedy: greediestSwaps })) {
  const won = targets.filter((target, seed) =>
    playOut({ seed }, (board) => random.shuffled(swapsOf(board))[0]).some(
      ({ score }) => score >= target,
    ),
  );
  console.log(`A ${name} mover wins ${won.length} of ${SEEDS} deals.`);
}

const times = range(200).map((seed) => timed(() => crushoChallenge.deal({ seed, size: 10 })).ms);
console.log(`The median target is ${median(targets)}.`);
console.log(
  `A 10×10 deal takes ${rounded(median(times), 1)} ms, and ${rounded(quantile(times, 1), 1)} ms at worst.`,
);
