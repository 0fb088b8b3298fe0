// Usage: npm run bench:trail
// How often a random mover and a thoughtful one win each stage of Crusho's trail.
import { range } from '@/lib/engine/grid';
import { STAGES } from '@/lib/games/crusho/trail/stages';
import { mean, rounded } from './figures';
import { TRIES, winsAt, type Wins } from './stageWins';

const STAGES_IN_A_LAND = 10;

const wins = STAGES.map((_, place) => winsAt(place + 1));
const rows = wins.map((row, place) => [
  `${place + 1} ${STAGES[place].name}`,
  { moves: STAGES[place].moves, ...row },
]);
console.log(`Wins in ${TRIES} tries:`);
console.table(Object.fromEntries(rows));

const meansOf = (some: Wins[]): Wins => ({
  random: rounded(mean(some.map(({ random }) => random)), 1),
  thoughtful: rounded(mean(some.map(({ thoughtful }) => thoughtful)), 1),
});
const lands = range(Math.ceil(wins.length / STAGES_IN_A_LAND)).map((land) => {
  const [from, to] = [land * STAGES_IN_A_LAND, (land + 1) * STAGES_IN_A_LAND];
  return [`${from + 1} to ${to}`, meansOf(wins.slice(from, to))];
});
console.table({
  ...Object.fromEntries(lands),
  'after the tenth': meansOf(wins.slice(STAGES_IN_A_LAND)),
});
