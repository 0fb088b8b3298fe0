import { entryId } from '@/lib/links/entryOf';
import { dayTable, meetingsOf, mondayOf, weekTable } from '@/lib/stats/league';
import { entriesOfResults } from '@/lib/stats/tries';

const DAY = '2027-03-10';
const PEOPLE = ['ana', 'ben', 'cy'].map((id) => ({ id, ids: [id, `${id}2`], name: id }));
const SLIDO = { game: 'slido', level: 'classic', size: 4 };

function entry(from, score, stars, more) {
  const fields = { ...SLIDO, daily: DAY, seed: 1, outcome: 'won', from, score, stars, ...more };
  return { id: entryId(fields), ...fields };
}
const pointsIn = (rows) =>
  rows.map(({ person, points, place }) => `${place} ${person.name} ${points}`).join(', ');
const onDay = (...entries) => pointsIn(dayTable(DAY, PEOPLE, entries));

test.each([
  [
    'the best scores one more',
    [entry('ben', 90, 3), entry('ana', 100, 3)],
    '1 ben 4, 2 ana 3, 3 cy 0',
  ],
  [
    'all who tie score it',
    [entry('ben', 90, 3), entry('ana', 90, 3), entry('cy', 150, 2)],
    '1 ana 4, 1 ben 4, 3 cy 2',
  ],
  [
    'help is never the best',
    [entry('ben', 50, 1, { assisted: true }), entry('ana', 300, 1)],
    '1 ana 2, 2 ben 1, 3 cy 0',
  ],
  [
    'a loss is never the best',
    [entry('ben', 0, 0, { outcome: 'lost' })],
    '1 ana 0, 1 ben 0, 1 cy 0',
  ],
  [
    'a late round scores nothing',
    [entry('ben', 50, 3, { late: true }), entry('ana', 150, 2)],
    '1 ana 3, 2 ben 0, 2 cy 0',
  ],
  [
    'a second try scores nothing',
    [entry('ben', 50, 3, { again: true })],
    '1 ana 0, 1 ben 0, 1 cy 0',
  ],
  [
    'a first try goes before a better second',
    [entry('ben2', 50, 3, { again: true }), entry('ben', 300, 1)],
    '1 ben 2, 2 ana 0, 2 cy 0',
  ],
  [
    'of two devices’ first tries the worse counts',
    [entry('ben', 50, 3), entry('ben2', 150, 2), entry('cy', 140, 2)],
    '1 cy 3, 2 ben 2, 3 ana 0',
  ],
  [
    'another size is no part of Today',
    [entry('ben', 20, 3, { size: 3 })],
    '1 ana 0, 1 ben 0, 1 cy 0',
  ],
])('%s', (_, entries, table) => {
  expect(onDay(...entries)).toBe(table);
});

test('equal points in the gauntlet go to the shorter time, and sprints tie to the hundredth', () => {
  const gauntlet = (from, ms) =>
    entry(from, 15, 3, { game: 'blanko', level: 'gauntlet', size: undefined, ms });
  const sprint = (from, ms) =>
    entry(from, ms, 2, { game: 'tetro', level: 'sprint', size: undefined });
  expect(onDay(gauntlet('ana', 9000), gauntlet('ben', 8000))).toBe('1 ben 4, 2 ana 3, 3 cy 0');
  expect(onDay(sprint('ana', 90_001), sprint('ben', 90_009))).toBe('1 ana 3, 1 ben 3, 3 cy 0');
});

test('a week runs from Monday to Sunday, and a missed day is an empty cell', () => {
  const entries = ['07', '08', '14', '15'].map((date) =>
    entry('ana', 90, 3, { daily: `2027-03-${date}` }),
  );
  const [ana] = weekTable(mondayOf('2027-03-14'), PEOPLE, entries);
  expect([ana.points, ana.cells.map((cell) => cell?.points ?? '-').join('')]).toEqual([
    8,
    '4-----4',
  ]);
});

test('two people meet at each deal where both have a first try', () => {
  const entries = [
    ...[entry('ana', 90, 3), entry('ben', 95, 3)],
    ...[
      entry('ana', 40, 3, { seed: 2, daily: undefined }),
      entry('ben', 30, 3, { seed: 2, daily: undefined }),
    ],
    ...[entry('ana', 40, 3, { seed: 3, again: true }), entry('ben', 90, 3, { seed: 3 })],
  ];
  expect(meetingsOf(PEOPLE[0], PEOPLE[1], entries).map(({ lead }) => Math.sign(lead))).toEqual([
    1, -1,
  ]);
});

test('a later try at a stage or at the trail’s daily is no first try, although it has no mark', () => {
  const stage = {
    game: 'crusho',
    level: 'trail',
    outcome: 'won',
    played: true,
    own: { query: 'stage=3' },
  };
  const results = [
    { ...stage, at: 2 },
    { ...stage, at: 1 },
    { ...stage, own: undefined, at: 3, retry: true },
  ];
  expect(entriesOfResults(results, 'ana').map(({ again }) => again)).toEqual([
    true,
    undefined,
    true,
  ]);
});
