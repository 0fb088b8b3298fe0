import { dailyName, dailySeed } from '@/lib/engine/daily';
import { MAX_SEED, randomFromSeed } from '@/lib/engine/random';
import { CRUSHO } from '../manifest';
import type { CrushoAction } from '../rules';
import { playOut, thoughtful } from './movers';
import { isDone, startOf, type TrailState } from './rules';
import { STAGES } from './stages';

/** The stages whose layouts a daily can have. They are a fixed range, so new stages change no daily. */
const POOL = STAGES.slice(10, 60).filter(({ lesson }) => !lesson);

/** Dailies follow the timetable from this Monday on. Before it, each date's layout is a random one. */
export const TIMETABLE_START = '2027-02-08';

/**
 * The layouts for each part of a week, from the gentlest to the hardest, as `bench:trail` measures
 * them. Each part takes its layouts in turn, so 36 days or more pass before one comes again.
 */
const TIMETABLE = [
  { weekdays: [0], stages: [45, 39, 29, 48, 33, 20] },
  { weekdays: [1, 2], stages: [27, 18, 58, 22, 15, 37, 43, 12, 59, 32, 36] },
  { weekdays: [3, 4], stages: [34, 24, 14, 40, 42, 17, 44, 49, 55, 28, 46] },
  { weekdays: [5], stages: [30, 50, 26, 53, 23, 56] },
  { weekdays: [6], stages: [47, 52, 57, 38, 54, 60] },
];

/** A date's seed. On the timetable, it is the first of the date's seeds that gives the layout due. */
export function seedOfDay(day: string): number {
  const name = dailyName(CRUSHO.level('trail'));
  if (day < TIMETABLE_START) return dailySeed(name, day);
  const days = (Date.parse(day) - Date.parse(TIMETABLE_START)) / 86_400_000;
  const { weekdays, stages } = TIMETABLE.find((part) => part.weekdays.includes(days % 7))!;
  const turn = Math.floor(days / 7) * weekdays.length + weekdays.indexOf(days % 7);
  const due = STAGES[stages[turn % stages.length] - 1];
  for (let attempt = 0; ; attempt++) {
    const seed = dailySeed(name, `${day} ${attempt}`);
    if (randomFromSeed(seed).oneOf(POOL) === due) return seed;
  }
}

/** The stage that a seed makes, which is how a daily is made, and a way to win it with three stars. */
export function stageFromSeed(seed: number): { start: TrailState; line: CrushoAction[] } {
  const random = randomFromSeed(seed);
  const design = random.oneOf(POOL);
  for (;;) {
    const start = startOf({ ...design, seed: random.below(MAX_SEED) }, STAGES.indexOf(design) + 1);
    const { actions, end } = playOut(start, thoughtful, 0);
    if (!isDone(end)) continue;
    const allowed = Math.max(design.moves, Math.ceil((end.moves * 4) / 3));
    return { start: { ...start, allowed }, line: actions };
  }
}
