import { CATALOG } from '@/lib/games/catalog';
import { calendarOf } from '@/lib/stats/calendar';
import { roundsPlayed, statsOf } from '@/lib/stats/variants';

const result = (outcome, score, more = {}) => ({
  game: 'slido',
  level: 'classic',
  size: 3,
  outcome,
  score,
  assisted: false,
  ...more,
});

test('a record comes from unassisted wins, and a streak ends with any other round', () => {
  const rounds = [
    result('won', 40),
    result('won', 10, { assisted: true }),
    result('won', 30),
    result('lost', 2),
    result('won', 90, { size: 4 }),
    result('won', 35),
  ];
  expect(statsOf(CATALOG.slido, rounds, {})).toMatchObject([
    { name: '3×3', won: 4, assisted: 1, record: 30, streak: 1, longestStreak: 3 },
    { name: '4×4', won: 1, record: 90 },
  ]);
});

test('an endless best shows before its round has ended', () => {
  expect(statsOf(CATALOG.crusho, [], { 'crusho-endless-8': 42 })).toMatchObject([
    { name: 'Endless 8×8', record: 42, rounds: [] },
  ]);
});

test('a round with two endings counts once, by the better', () => {
  const [won, left] = [result('won', 9, { round: 'a' }), result('left', 1, { round: 'a' })];
  expect(roundsPlayed({ won, left })).toEqual([won]);
});

test('the calendar credits a daily to its own date', () => {
  const late = result('won', 1, {
    round: 'daily-slido-2026-03-31',
    at: new Date(2026, 3, 1, 0, 1).getTime(),
  });
  expect(calendarOf([late], '2026-04-01').at(-2).won).toBe(1);
});

test('the calendar runs from a Monday to today, by local dates', () => {
  const at = new Date(2026, 2, 29, 23, 30).getTime();
  const days = calendarOf(
    [result('won', 1, { at }), result('lost', 1, { at }), result('won', 1, { at: 0 })],
    '2026-04-01',
  );
  expect([days[0].day, days.at(-1).day, days.length]).toEqual(['2026-01-12', '2026-04-01', 80]);
  expect(days.filter(({ played }) => played)).toEqual([{ day: '2026-03-29', played: 2, won: 1 }]);
});
