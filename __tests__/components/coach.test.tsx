/** @jest-environment jsdom */
import { cleanup, screen, within } from '@testing-library/react';
import { Learn } from '@/components/learn/Learn';
import { Slido } from '@/components/slido/Slido';
import { Tetro } from '@/components/tetro/Tetro';
import { COURSES } from '@/lib/games/courses';
import { solutionOf, startOf } from '../support/puzzles';
import {
  arrows,
  button,
  click,
  fromMenu,
  labels,
  open,
  pass,
  passUntil,
  press,
  shows,
  storedPlayer,
} from '../support/screen';

const [WALK] = COURSES.slido;

test('a lesson shows its move, is solved step by step, stores no round and is then done', async () => {
  await open(Slido, '?level=puzzles&lesson=walk');
  shows('Goal: tile 1 in place');
  shows(WALK.idea);
  const first = labels();
  await press('{ArrowLeft}{ArrowUp}{ArrowRight}');
  expect(labels()).toEqual(first);
  await passUntil(/Your turn/);
  await click('Your turn');
  for (const [place, { puzzle, tip }] of WALK.tries.entries()) {
    shows(`Lesson: ${place + 1} of ${WALK.tries.length}`);
    shows(tip);
    expect(storedPlayer().all('lesson')).toEqual([]);
    await press(arrows(solutionOf('slido', startOf('slido', puzzle))));
    await passUntil(/Solved|Lesson done/);
    await click(place + 1 < WALK.tries.length ? 'Next' : 'Next lesson');
  }
  shows(COURSES.slido[1].idea);
  expect(storedPlayer().all('round')).toEqual([]);

  cleanup();
  await open(Learn);
  const [slido] = screen.getAllByRole('list', { name: 'Lessons' });
  expect(
    within(slido)
      .getAllByRole('link')
      .slice(0, 2)
      .map(({ textContent }) => textContent),
  ).toEqual([`${WALK.title} Done`, `2${COURSES.slido[1].title} Next`]);
});

test('an unknown lesson says so, and deals an ordinary puzzle', async () => {
  await open(Slido, '?level=puzzles&lesson=magic');
  shows(/Rating: 800.*Slido has no such lesson/);
});

test('the help and a first loss offer a lesson, and a second loss does not', async () => {
  await open(Slido, '?seed=1');
  await fromMenu('How to play');
  expect(screen.getByRole('link', { name: `Lesson: ${WALK.title}` }).href).toContain('lesson=walk');
  for (const isFirst of [true, false]) {
    cleanup();
    await open(Slido);
    await click('Solve');
    await passUntil(/Not this time/);
    expect(screen.queryByRole('link', { name: 'Learn how' }) !== null).toBe(isFirst);
  }
});

test('a round that was helped and then lost does not explain why it set no record', async () => {
  await open(Slido, '?seed=1');
  await click('Hint');
  await click('Solve');
  await passUntil(/Not this time/);
  await click('Details');
  await passUntil(/Try again/);
  expect(document.body.textContent).not.toMatch(/No record/);
});

describe('a review’s moment', () => {
  /** Loses a sprint by dropping every piece where it appears, and goes to the first moment. */
  async function openMoment() {
    await open(Tetro, '?level=sprint&seed=1');
    await press(`{Enter}${' '.repeat(14)}`);
    await passUntil(/Not this time/);
    await click('Review');
    await click(
      within(screen.getByRole('group', { name: 'Moments' })).getAllByRole('button')[0].textContent,
    );
  }
  const drills = () => storedPlayer().all('drill');

  test('asks before it tells, and becomes a drill if it is shown', async () => {
    await openMoment();
    shows(/In the red place, piece \d+ covered/);
    expect(document.body.textContent).not.toMatch(/white place/);
    expect(drills()).toEqual([]);
    await click('Show me');
    shows(/In the white place it covers no cell/);
    expect(drills()).toMatchObject([{ game: 'tetro', tries: [{ day: '2026-06-01' }] }]);
  });

  test('is left by Escape for the review, which stays open', async () => {
    await openMoment();
    await click('Find a better move');
    shows('Review: Try');
    await press('{Escape}');
    expect(button('Find a better move')).toBeTruthy();
  });

  test('says why a try is no better, and the drill comes back the next day', async () => {
    await openMoment();
    await click('Find a better move');
    await press(' ');
    shows(/That covers an empty cell/);
    await pass(1000);
    const position = labels();
    await click('Back');
    expect(button('Find a better move')).toBeTruthy();

    cleanup();
    await open(Tetro, '?level=puzzles&drills');
    shows(/No drill of Tetro is due today/);
    cleanup();
    jest.setSystemTime(new Date('2026-06-02T12:00:00'));
    await open(Tetro, '?level=puzzles&drills');
    expect(labels()).toEqual(position);
    const keys = {
      left: '{ArrowLeft}',
      right: '{ArrowRight}',
      leftWall: '{ArrowLeft}'.repeat(9),
      rightWall: '{ArrowRight}'.repeat(9),
      floor: '{ArrowDown}'.repeat(26),
      down: '{ArrowDown}',
      turn: 'x',
      turnBack: 'z',
      hold: 'c',
      drop: ' ',
    };
    await press(
      solutionOf('tetro', startOf('tetro', drills()[0].puzzle))
        .map((action) => keys[action])
        .join(''),
    );
    await passUntil(/Found itIt covers no cell.Done for today/);
    expect(drills()[0].tries.at(-1)).toEqual({ day: '2026-06-02', found: true });
  });
});
