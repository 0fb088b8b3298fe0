import { CRUSHO } from '@/lib/games/crusho/manifest';
import { SLIDO } from '@/lib/games/slido/manifest';
import { calendarOf } from '@/lib/stats/calendar';
import { dailyWinsOf } from '@/lib/stats/dailyWins';
import { streaksOf } from '@/lib/stats/streak';
import { statsOf } from '@/lib/stats/variants';

const result = (outcome, score, more = {}) => ({
  id: `${outcome}${score}`,
  game: 'slido',
  level: 'classic',
  size: 3,
  outcome,
  score,
  played: true,
  ...more,
});

test('a record comes from honest wins, and an average from all but those played again', () => {
  const rounds = [
    result('won', 35),
    result('won', 10, { assisted: true }),
    result('won', 2, { again: true }),
    result('won', 30),
    result('lost', 2),
    result('won', 90, { size: 4 }),
  ];
  expect(statsOf(SLIDO, rounds)).toMatchObject([
    { name: 'Classic 3×3', rounds: { length: 5 }, won: 4, record: 30, average: 25 },
    { name: 'Classic 4×4', won: 1, record: 90 },
  ]);
});

test('an endless best shows before its round has ended', () => {
  const round = result('unfinished', 50, { game: 'crusho', level: 'endless', size: 8, best: 42 });
  expect(statsOf(CRUSHO, [round])).toMatchObject([{ name: 'Endless 8×8', record: 42 }]);
});

test('the tries at a daily are each a round, and count one win', () => {
  const tries = ['lost', 'won', 'won'].map((outcome) =>
    result(outcome, 9, { daily: '2026-06-01' }),
  );
  expect(statsOf(SLIDO, tries)).toMatchObject([{ rounds: tries, won: 1 }]);
});

test('the calendar credits a daily to its own date', () => {
  const late = result('won', 1, {
    daily: '2026-03-31',
    at: new Date(2026, 3, 1, 0, 1).getTime(),
  });
  expect(calendarOf([late], '2026-03').at(-1)).toEqual({
    day: '2026-03-31',
    rounds: [late],
    dailiesWon: 1,
  });
});

test('the calendar has each day of its month, by local dates', () => {
  const at = new Date(2028, 1, 29, 23, 30).getTime();
  const days = calendarOf(
    [result('won', 1, { at }), result('lost', 1, { at }), result('won', 1, { at: 0 })],
    '2028-02',
  );
  expect([days[0].day, days.length]).toEqual(['2028-02-01', 29]);
  expect(days.filter(({ rounds }) => rounds.length)).toMatchObject([
    { day: '2028-02-29', rounds: { length: 2 }, dailiesWon: 0 },
  ]);
});

describe('a streak', () => {
  /** A moment as the player's own clock gives it, such as `2026-05-03T19:00-07:00`. */
  const stamp = (moment) => ({
    day: moment.slice(0, 10),
    at: Date.parse(moment),
    offset: 60 * Number(moment.slice(16, 19)),
  });
  const daily = (moment, day = moment.slice(0, 10)) =>
    result('won', 1, { ...stamp(moment), daily: day });
  const streakAt = (moment, wins) => streaksOf(dailyWinsOf(wins), stamp(moment)).current;
  const TWO_DAYS = [daily('2026-05-03T12:00+01:00'), daily('2026-05-04T12:00+01:00')];

  test('counts dates, lasts through the next one and ends with a gap', () => {
    const wins = [...TWO_DAYS, daily('2026-05-04T23:00+01:00')];
    expect(streakAt('2026-05-05T23:59+01:00', wins)).toBe(2);
    expect(streakAt('2026-05-06T00:01+01:00', wins)).toBe(0);
    const later = dailyWinsOf([...wins, daily('2026-05-06T12:00+01:00')]);
    expect(streaksOf(later, stamp('2026-05-06T13:00+01:00'))).toEqual({ current: 1, best: 2 });
  });

  test.each([
    ['one time zone', '+01:00'],
    ['a zone an hour ahead', '+02:00'],
  ])('is 1 after 1 February at 22:00 and 3 February at 08:00 in %s', (_, zone) => {
    const wins = [daily('2026-02-01T22:00+01:00'), daily(`2026-02-03T08:00${zone}`)];
    expect(streakAt(`2026-02-03T09:00${zone}`, wins)).toBe(1);
  });

  test('survives a flight from Los Angeles to Sydney, and the flight back', () => {
    const before = [daily('2026-05-03T19:00-07:00'), daily('2026-05-04T19:00-07:00')];
    const wins = [...before, daily('2026-05-06T08:00+10:00')];
    expect(streakAt('2026-05-06T22:00+10:00', before)).toBe(2);
    expect(streakAt('2026-05-07T08:00+10:00', before)).toBe(0);
    expect(streakAt('2026-05-06T09:00+10:00', wins)).toBe(3);
    expect(streakAt('2026-05-05T23:00-07:00', wins)).toBe(3);
    expect(streakAt('2026-05-05T23:30-07:00', [...wins, daily('2026-05-05T23:20-07:00')])).toBe(4);
  });

  test('is not hidden by a later date’s win, nor by one made with the clock set wrong', () => {
    const early = daily('2026-05-05T22:00+01:00', '2026-05-06');
    const wrong = daily('2036-01-01T12:00+01:00');
    expect(streakAt('2026-05-05T23:00+01:00', [...TWO_DAYS, early])).toBe(2);
    expect(streakAt('2026-05-05T12:00+01:00', [...TWO_DAYS, wrong])).toBe(2);
    expect(streakAt('2026-06-01T12:00+01:00', [...TWO_DAYS, wrong])).toBe(0);
  });
});
