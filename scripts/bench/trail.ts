// Usage: npm run bench:trail
// How often a random mover and a thoughtful one win each stage of Crusho's trail, and its dailies.
import { today } from '@/lib/clock';
import { range } from '@/lib/engine/grid';
import { TIMETABLE_START } from '@/lib/games/crusho/trail/daily';
import { playOut } from '@/lib/games/crusho/trail/movers';
import { isDone } from '@/lib/games/crusho/trail/rules';
import { STAGES } from '@/lib/games/crusho/trail/stages';
import { dailyDeal } from '@/lib/engine/address';
import { startRound, statusOf, winningRound } from '@/lib/engine/round';
import { crushoChallenge } from '@/lib/games/crusho/challenge';
import { crushoTrail } from '@/lib/games/crusho/trail/level';
import { addDays } from '@/lib/stats/days';
import { spread } from './positions';
import { mean, rounded, timed } from './figures';
import { casual, TRIES, winsAt, type Wins } from './stageWins';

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

const WEEKS = 200;
const byWeekday = ['Mon', 'Tue', 'Wed', 'Thu', 'Fri', 'Sat', 'Sun'].map((name, weekday) => {
  const won = range(WEEKS).filter((week) => {
    const deal = dailyDeal(crushoTrail, addDays(TIMETABLE_START, 7 * week + weekday));
    return isDone(playOut(crushoTrail.deal(deal), casual, week).end);
  });
  return [name, rounded((100 * won.length) / WEEKS)];
});
console.log(`Of ${WEEKS} weeks' dailies, the casual mover wins, in %:`);
console.table([Object.fromEntries(byWeekday)]);

const dailies = range(3 * 366).map((days) => {
  const deal = dailyDeal(crushoTrail, addDays(today(), days));
  const { value, ms } = timed(() => startRound(crushoTrail, deal, 'bench'));
  if (statusOf(winningRound(value)) !== 'won') throw new Error(`${deal.daily} cannot be won.`);
  return ms;
});
console.log(`Each of the next ${dailies.length} dailies is won by its line. To deal, in ms:`);
console.table({
  'a stage': spread(
    STAGES.map((_, place) => timed(() => crushoTrail.deal({ seed: 0, stage: place + 1 })).ms),
  ),
  'a daily': spread(dailies),
  'a challenge': spread(STAGES.map((_, seed) => timed(() => crushoChallenge.deal({ seed })).ms)),
});
