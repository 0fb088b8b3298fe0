import { dailyDeal } from '@/lib/engine/address';
import { range } from '@/lib/engine/grid';
import { TIMETABLE_START } from '@/lib/games/crusho/trail/daily';
import { crushoTrail as trail } from '@/lib/games/crusho/trail/level';
import { addDays, weekdayOf } from '@/lib/stats/days';

const stageOn = (days) => trail.deal(dailyDeal(trail, addDays(TIMETABLE_START, days))).stage;

test('from the timetable’s Monday on, no layout comes again within 35 days, and every one is used', () => {
  const stages = range(16 * 7).map(stageOn);
  const gaps = stages
    .map((stage, day) => stages.indexOf(stage, day + 1) - day)
    .filter((gap) => gap > 0);
  expect([weekdayOf(TIMETABLE_START), Math.min(...gaps), new Set(stages).size]).toEqual([
    1, 36, 40,
  ]);
  expect(stageOn(-1)).not.toBe(stageOn(0));
});
