/** @jest-environment jsdom */
import { createPainter } from '@/components/slido/speed/painter';

const START = [1, 2, 3, 0, 4, 5, 6, 7, 8];
const SLID = [1, 2, 3, 4, 5, 0, 6, 7, 8];

/** A painter on a canvas of 100px cells, and where each tile's middle is on it. */
function painted(tiles) {
  const places = new Map();
  const canvas = document.createElement('canvas');
  const pen = {
    fillText: (tile, x, y) => places.set(Number(tile), [x, Math.floor(y / 100)]),
    clearRect(left, top) {
      for (const [tile, [x, row]] of places)
        if (x >= left && x < left + 100 && row === top / 100) places.delete(tile);
    },
    beginPath() {},
    roundRect() {},
    fill() {},
  };
  Object.defineProperties(canvas, {
    clientWidth: { value: 300 },
    getContext: { value: () => pen },
  });
  const painter = createPainter(canvas);
  painter.show(tiles);
  canvas.dispatchEvent(new Event('contextrestored'));
  const position = () =>
    tiles.map((_, cell) => {
      const middle = String([(cell % 3) * 100 + 50, Math.floor(cell / 3)]);
      return [...places].find(([, place]) => String(place) === middle)?.[0] ?? 0;
    });
  return { painter, position, across: (tile) => places.get(tile)[0] };
}

beforeEach(() => jest.useFakeTimers());
afterEach(() => jest.restoreAllMocks());

test('the tiles of a slide move as one, from its first frame', () => {
  const { painter, position, across } = painted(START);
  painter.show(SLID, START);
  jest.advanceTimersToNextFrame();
  expect(across(4)).toBeGreaterThan(50);
  expect(across(4)).toBeLessThan(150);
  expect(across(5) - across(4)).toBeCloseTo(100);
  jest.advanceTimersByTime(100);
  expect([position(), jest.getTimerCount()]).toEqual([SLID, 0]);
});

test('a move in the middle of a glide leaves no tile on its way', () => {
  const { painter, position } = painted(START);
  const next = [1, 2, 0, 4, 5, 3, 6, 7, 8];
  painter.show(SLID, START);
  jest.advanceTimersToNextFrame();
  painter.show(next, SLID);
  jest.advanceTimersByTime(100);
  expect(position()).toEqual(next);
});

test.each([
  ['a position that is no step from the last', false, undefined],
  ['a slide under reduced motion', true, START],
])('%s is drawn at once', (_, matches, from) => {
  jest.spyOn(window, 'matchMedia').mockReturnValue({ matches });
  const { painter, position } = painted(START);
  painter.show(SLID, from);
  expect(position()).toEqual(SLID);
});
