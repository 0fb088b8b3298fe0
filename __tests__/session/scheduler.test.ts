import { createScheduler } from '@/lib/session/scheduler';
import { fakeClock } from '@/scripts/bench/fakeClock';

function running(clock = fakeClock()) {
  const scheduler = createScheduler(clock);
  const ran = [];
  const note = (name) => () => ran.push([name, scheduler.now()]);
  scheduler.run(true);
  return { clock, scheduler, ran, note };
}

test('tasks run in order, each at the time that it was due, however late the timer is', () => {
  const { clock, scheduler, ran, note } = running(fakeClock(100));
  scheduler.after(30, note('b'));
  scheduler.after(10, () => (note('a')(), scheduler.after(5, note('inner'))));
  scheduler.after(20, note('never'))();
  clock.advance(200);
  expect(ran).toEqual([
    ['a', 10],
    ['inner', 15],
    ['b', 30],
  ]);
});

test('a stopped watch holds its tasks, and sets no timer', () => {
  const { clock, scheduler, ran, note } = running();
  scheduler.after(100, note('a'));
  clock.advance(60);
  scheduler.run(false);
  expect(clock.timers.size).toBe(0);
  clock.advance(5000);
  scheduler.run(true);
  clock.advance(39);
  expect(ran).toEqual([]);
  clock.advance(1);
  expect(ran).toEqual([['a', 100]]);
});

test('a page that was frozen does not catch up', () => {
  const { clock, scheduler, ran, note } = running();
  const again = () => scheduler.after(100, () => (note('tick')(), again()));
  again();
  clock.freeze(60_000);
  scheduler.catchUp();
  expect([ran, scheduler.now()]).toEqual([[['tick', 100]], 100]);
});

test('a timer that was held up lets an input that was held up too go first', () => {
  const { clock, scheduler, ran, note } = running();
  scheduler.after(150, note('timer'));
  clock.freeze(260);
  clock.advance(10);
  scheduler.asAt(70, note('input'));
  clock.advance(25);
  expect(ran).toEqual([
    ['input', 70],
    ['timer', 150],
  ]);
});

test('a task that waits for the picture runs once, when that has settled', () => {
  const { clock, scheduler, ran, note } = running();
  scheduler.after('settled', note('a'));
  clock.advance(1000);
  expect(ran).toEqual([]);
  scheduler.settle();
  scheduler.settle();
  expect(ran).toEqual([['a', 1000]]);
});

test('a task given a past moment takes its place among the others, but never turns the watch back', () => {
  const clock = fakeClock();
  clock.advance(5000);
  const { scheduler, ran, note } = running(clock);
  scheduler.after(30, note('a'));
  scheduler.after(90, note('b'));
  clock.freeze(200);
  scheduler.asAt(5050, note('late'));
  scheduler.asAt(5010, note('earlier'));
  scheduler.asAt(9000, note('ahead'));
  expect(ran).toEqual([
    ['a', 30],
    ['late', 50],
    ['earlier', 50],
    ['b', 90],
    ['ahead', 200],
  ]);
});
