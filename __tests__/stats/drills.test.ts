import { range } from '@/lib/engine/grid';
import { COURSES } from '@/lib/games/courses';
import { digestOf } from '@/lib/player/db/retention';
import { mergeAll } from '@/lib/player/facts';
import { suggestionFor } from '@/lib/session/suggestion';
import { addDays } from '@/lib/stats/days';
import { drillsDue } from '@/lib/stats/drillSchedule';
import { weakSpotIn } from '@/lib/stats/weakSpot';
import { wonRound } from '../support/player';

const day = (count) => addDays('2026-06-01', count);
/** Each try is its day, and is negative if it was a miss. The first miss is on day 0. */
const drill = (tries, id = 'one') => ({
  ...{ kind: 'drill', id, game: 'tetro', puzzle: id },
  tries: [
    { day: day(0) },
    ...tries.map((at) => ({ day: day(Math.abs(at)), found: at > 0 || undefined })),
  ],
});
const factsOf = (...facts) => mergeAll(new Map(), facts);

test.each([
  [[], 1],
  [[1], 4],
  [[-1], 4],
  [[-1, 4], 11],
  [[1, -4, 11], 18],
  [[1, 4], undefined],
  [[-1, 4, 11], undefined],
])('a drill tried on days %j is next due on day %s', (tries, next) => {
  expect(range(40).find((count) => drillsDue([drill(tries)], day(count)).length > 0)).toBe(next);
});

test('at most five are due on a day, counting those that were done on it', () => {
  const waiting = range(9).map((place) => drill([], `w${place}`));
  expect(drillsDue(waiting, day(1))).toHaveLength(5);
  expect(drillsDue([...waiting, drill([1], 'a'), drill([-1], 'b')], day(1))).toHaveLength(3);
});

test('a drill that has been learnt leaves the journal', () => {
  expect([...digestOf(factsOf(drill([1], 'a'), drill([1, 4], 'b')), day(5)).keys()]).toEqual([
    'drill:a',
  ]);
});

test('Next is a first lesson, then the course that was taken last, and before both any drills', () => {
  const done = { kind: 'lesson', id: `crusho-${COURSES.crusho[0].id}`, at: 5 };
  expect(suggestionFor(factsOf(), day(1)).query).toBe('level=puzzles&lesson=walk');
  expect(suggestionFor(factsOf(done), day(1)).title).toBe(COURSES.crusho[1].title);
  expect(suggestionFor(factsOf(done, drill([])), day(1)).title).toBe('1 drill due');
  const stage = wonRound('s', {
    game: 'crusho',
    level: 'trail',
    size: undefined,
    own: { query: 'stage=1', name: 'stage 1' },
    at: 9,
    stars: 1,
  });
  expect(suggestionFor(factsOf(done, stage), day(1)).title).toBe('Trail, stage 2');
});

test('Next offers a round that was left today or yesterday, and no older one', () => {
  const at = new Date(`${day(0)}T12:00`).getTime();
  const left = wonRound('a', { outcome: 'unfinished', moves: 'a', at });
  expect(range(3).map((count) => suggestionFor(factsOf(left), day(count)).title)).toEqual([
    'Resume Blanko',
    'Resume Blanko',
    COURSES.slido[0].title,
  ]);
});

test('Next offers no first lesson of a game that has been won with three stars', () => {
  const games = [2, 3].map(
    (stars) =>
      suggestionFor(factsOf(wonRound('a', { game: 'slido', stars })), day(1)).level.game.id,
  );
  expect(games).toEqual(['slido', Object.keys(COURSES)[1]]);
});

test('the weak spot is where the largest share falls short, and a good player has none', () => {
  const rounds = (game, stars) =>
    stars.map((count, at) => wonRound(`${game}${at}`, { game, level: 'classic', stars: count }));
  const tucks = range(4).map((at) =>
    wonRound(`p${at}`, {
      game: 'tetro',
      level: 'puzzles',
      outcome: 'ended',
      assisted: at > 0 || undefined,
      rated: { at, rating: 900, theme: 'tuck' },
    }),
  );
  expect(weakSpotIn(rounds('slido', [3, 2, 2, 1]))).toBeUndefined();
  expect(weakSpotIn(rounds('slido', [1, 1, 2]))).toMatchObject({
    game: { id: 'slido' },
    poor: 2,
    rounds: 3,
  });
  expect(weakSpotIn([...rounds('slido', [1, 1, 2]), ...tucks])).toMatchObject({
    theme: 'tuck',
    solved: 1,
  });
});
