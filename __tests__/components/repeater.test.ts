import { createRepeater } from '@/components/tetro/repeater';

let acted;
let repeater;

beforeEach(() => {
  jest.useFakeTimers();
  acted = '';
  repeater = createRepeater((action) => (acted += action), { delay: 200, every: 50 });
});

test('a held input acts at once, waits, and then repeats until released', () => {
  repeater.press('R');
  jest.advanceTimersByTime(199);
  expect(acted).toBe('R');
  jest.advanceTimersByTime(101);
  expect(acted).toBe('RRRR');
  repeater.release('R');
  expect(jest.getTimerCount()).toBe(0);
});

test('holding Right and tapping Left goes on to the right', () => {
  repeater.press('R');
  repeater.press('L');
  repeater.release('L');
  jest.advanceTimersByTime(100);
  expect(acted).toBe('RLRR');
});
