import { CATALOG } from '@/lib/games/catalog';
import { calendarOf } from '@/lib/stats/calendar';
import { runsOf, streakNow } from '@/lib/stats/streak';
import { roundsPlayed, statsOf } from '@/lib/stats/variants';

const result = (outcome, score, more = {}) => ({
  round: 'a',
  game: 'slido',
  level: 'classic',
  size: 3,
  outcome,
  score,
  assisted: false,
  ...more,
});

test('a record comes from honest wins, and an average from all wins', () => {
  const rounds = [
    result('won', 40),
    result('won', 10, { assisted: true }),
    result('won', 20, { again: true }),
    result('won', 30),
    result('lost', 2),
    result('won', 90, { size: 4 }),
  ];
  expect(statsOf(CATALOG.slido, rounds, {})).toMatchObject([
    { name: 'Classic 3×3', rounds: { length: 5 }, won: 4, record: 30, average: 25 },
    { name: 'Classic 4×4', won: 1, record: 90 },
  ]);
});

test('an endless best shows before its round has ended', () => {
  expect(statsOf(CATALOG.crusho, [], { 'crusho-endless-8': 42 })).toMatchObject([
    { name: 'Endless 8×8', record: 42, rounds: [] },
  ]);
});

test('a round with two endings counts once, by the better', () => {
  const [won, left] = [result('won', 9), result('left', 1)];
  expect(roundsPlayed([won, left])).toEqual([won]);
});

test('the calendar credits a daily to its own date', () => {
  const late = result('won', 1, {
    round: 'daily-slido-2026-03-31',
    at: new Date(2026, 3, 1, 0, 1).getTime(),
  });
  expect(calendarOf([late], '2026-03').at(-1)).toEqual({
    day: '2026-03-31',
    played: 1,
    dailies: 1,
  });
});

test('the calendar has each day of its month, by local dates', () => {
  const at = new Date(2028, 1, 29, 23, 30).getTime();
  const days = calendarOf(
    [result('won', 1, { at }), result('lost', 1, { at }), result('won', 1, { at: 0 })],
    '2028-02',
  );
  expect([days[0].day, days.length]).toEqual(['2028-02-01', 29]);
  expect(days.filter(({ played }) => played)).toEqual([
    { day: '2028-02-29', played: 2, dailies: 0 },
  ]);
});

describe('a streak', () => {
  const daily = (day, moment = `${day}T12:00`, game = 'slido') =>
    result('won', 1, { round: `daily-${game}-${day}`, at: Date.parse(moment) });
  function streakAt(moment, wins) {
    jest.useFakeTimers({ now: new Date(moment) });
    return streakNow(runsOf(wins));
  }
  const TWO_DAYS = [daily('2026-05-03'), daily('2026-05-04')];
  afterEach(() => jest.useRealTimers());

  test('counts dates, lasts through the next one and ends with a gap', () => {
    const wins = [...TWO_DAYS, daily('2026-05-04', undefined, 'tetro')];
    expect(streakAt('2026-05-05T23:59', wins)).toBe(2);
    expect(streakAt('2026-05-06T00:01', wins)).toBe(0);
    expect(streakAt('2026-05-06T13:00', [...wins, daily('2026-05-06')])).toBe(1);
  });

  test('survives a flight from Los Angeles to Sydney, and the flight back', () => {
    const wins = [
      daily('2026-05-03', '2026-05-03T19:00-07:00'),
      daily('2026-05-04', '2026-05-04T19:00-07:00'),
      daily('2026-05-06', '2026-05-06T08:00+10:00'),
    ];
    expect(streakAt('2026-05-06T09:00+10:00', wins)).toBe(3);
    expect(streakAt('2026-05-05T23:00-07:00', wins)).toBe(3);
    expect(
      streakAt('2026-05-05T23:30-07:00', [...wins, daily('2026-05-05', '2026-05-05T23:20-07:00')]),
    ).toBe(4);
  });

  test('is not hidden by a later date’s win, nor by one made with the clock set wrong', () => {
    expect(
      streakAt('2026-05-05T23:00', [
        daily('2026-05-03'),
        daily('2026-05-04', '2026-05-04T01:00'),
        daily('2026-05-06', '2026-05-05T22:00'),
      ]),
    ).toBe(2);
    expect(streakAt('2026-05-05T12:00', [...TWO_DAYS, daily('2036-01-01')])).toBe(2);
    expect(streakAt('2026-06-01T12:00', [...TWO_DAYS, daily('2036-01-01')])).toBe(0);
  });
});
