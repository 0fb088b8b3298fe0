import fc from 'fast-check';
import { DIRECTIONS, range, sizeOf } from '@/lib/engine/grid';
import { followMethod, nextStep } from '@/lib/games/slido/method/method';
import { hintFor } from '@/lib/games/slido/method/reasons';
import { slidoSpeed } from '@/lib/games/slido/speed';
import { isSolved, slide } from '@/lib/games/slido/tiles';
import { check, seeds } from '../support/play';

const finishedRows = (tiles) =>
  Math.min(
    sizeOf(tiles) - 2,
    Math.floor(tiles.findIndex((tile, cell) => tile !== cell + 1) / sizeOf(tiles)),
  );

test.each([
  [3, 200],
  [4, 60],
  [5, 15],
  [6, 4],
  [7, 2],
  [8, 2],
])(
  'at %i a side, the hints solve any board, whatever was played between them, and disturb no finished row',
  (size, runs) => {
    const wanders = fc.array(fc.constantFrom(...DIRECTIONS), { maxLength: 6 });
    check(
      fc.property(seeds, fc.nat(size ** 3), wanders, (seed, hints, wander) => {
        const begun = followMethod(slidoSpeed.deal({ seed, size }).tiles, isSolved)
          .slice(0, hints + 1)
          .at(-1).tiles;
        const made = followMethod(
          wander.reduce((tiles, move) => slide(tiles, move) ?? tiles, begun),
          isSolved,
        );
        const positions = made.map(({ tiles, step }) => slide(tiles, step.moves[0]));
        fc.pre(made.length > 0);
        expect(isSolved(positions.at(-1))).toBe(true);
        expect(
          positions.filter((after, place) => finishedRows(after) < finishedRows(made[place].tiles)),
        ).toEqual([]);
      }),
      runs,
    );
  },
);

test.each([
  [
    [1, 2, 3, 9, 5, 6, 7, 8, 0, 4, 11, 12, 13, 10, 14, 15],
    '4 cannot get in past 3. Park 3 in the corner, so that 4 can come under it.',
  ],
  [
    [1, 2, 4, 3, 5, 6, 7, 8, 9, 10, 11, 12, 13, 15, 14, 0],
    '4 is trapped next to 3. Take 4 well away, then park 3 again.',
  ],
  [
    [1, 2, 0, 3, 5, 6, 7, 4, 9, 10, 11, 8, 13, 14, 15, 12],
    'Turn 3 and 4 in together, to finish the row.',
  ],
  [[0, 1, 3, 4, 2, 5, 7, 8, 6], 'Slide 1 one step nearer to its place.'],
])('the hint for %j says why', (tiles, words) => expect(hintFor(tiles, true).words).toBe(words));

test('with the numbers hidden, a hint names none, and still marks its tile', () => {
  for (const seed of range(3))
    for (const { tiles } of followMethod(slidoSpeed.deal({ seed, size: 4 }).tiles, isSolved)) {
      const { words, mark } = hintFor(tiles, false);
      expect(words).toMatch(/^[A-Z]\D+$/);
      expect(tiles).toContain(mark.aim.tile);
    }
});

test('the method ends on a board that cannot be solved', () => {
  expect(nextStep([1, 2, 3, 4, 5, 8, 7, 6, 0])).toBeUndefined();
});
