import { deviceOf, stillness } from './devices';
import { expect, test } from './fixtures';
import { LEVEL_NAMES, sitAt } from './players';

const DEVICES = [
  [360, 640, 'touch'],
  [390, 664, 'touch'],
  [500, 640, 'touch'],
  [667, 325, 'touch'],
  [844, 340, 'touch'],
  [600, 500],
  [800, 650, 'touch'],
  [1000, 480],
  [1200, 500],
  [1366, 650],
];

/** Runs in the page: what is wrong with it, and where each control is. */
function inspect({ name, touch }) {
  const faults = [];
  const all = (selector) =>
    [...document.querySelectorAll(selector)].filter((one) => one.checkVisibility());
  const box = (element) => element.getBoundingClientRect();
  const call = (one) =>
    one.dataset.part ?? one.ariaLabel ?? (one.textContent.slice(0, 24) || one.tagName);
  const isWithin = (inner, outer) =>
    inner.left > outer.left - 1 &&
    inner.right < outer.right + 1 &&
    inner.top > outer.top - 1 &&
    inner.bottom < outer.bottom + 1;
  const overlap = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
  const view = { left: 0, top: 80, right: innerWidth, bottom: innerHeight };

  const [board] = all('[data-part="board"]');
  const isFixedTooLarge = name === 'slido classic' && box(board).height + 56 > innerHeight - 80;
  if (isFixedTooLarge ? box(board).top > 140 : !isWithin(box(board), view))
    faults.push('the board is out of view');

  const counters = all('[data-part="counters"] > *');
  const said = all('[data-part="status"] :is(p, button)');
  for (const one of [...counters, ...said, ...all('[data-pad], [data-card]')])
    if (!isWithin(box(one), view)) faults.push(`${call(one)} is out of view`);
  for (const one of [...counters, ...said])
    if (!isWithin(box(one), box(one.closest('[data-part]'))))
      faults.push(`${call(one)} overflows its place`);

  const controls = all('main button').filter(
    (one) => !one.closest('[data-part="status"], [data-card]'),
  );
  const things = [
    board,
    ...all('[data-part="title"] > *, [data-part="instruction"] > *'),
    // The classic Tetro's lie over its top rows, which are out of play.
    ...(name === 'tetro classic' ? [] : counters),
    ...said,
    ...controls,
  ];
  for (const [place, one] of things.entries())
    for (const other of things.slice(place + 1))
      if (!one.contains(other) && overlap(box(one), box(other)))
        faults.push(`${call(one)} covers ${call(other)}`);

  // A key of an on-screen keyboard is as wide as ten in a row allow.
  for (const one of touch ? all('main button') : [])
    if (box(one).height < 43.5 || (box(one).width < 43.5 && !/^\w\b/.test(call(one))))
      faults.push(`${call(one)} is too small for a finger`);

  return { faults, places: controls.map((one) => `${box(one).x} ${box(one).y}`) };
}

for (const name of LEVEL_NAMES) {
  test(`${name} is in view when fresh, in play and ended`, async ({ page }) => {
    test.slow();
    const become = await deviceOf(page);
    const player = await sitAt(page, name);
    const faults = [];
    const first = new Map();
    for (const [state, reach] of Object.entries({
      fresh() {},
      'in play': player.some,
      ended: player.rest,
    })) {
      await become([1200, 800]);
      await reach();
      await stillness(page);
      for (const device of DEVICES) {
        await become(device);
        const seen = await page.evaluate(inspect, { name, touch: device[2] });
        if (state === 'fresh') first.set(device, String(seen.places));
        if (state === 'in play' && String(seen.places) !== first.get(device))
          seen.faults.push('a control has moved');
        faults.push(...seen.faults.map((fault) => `${state}, ${device}: ${fault}`));
      }
    }
    expect(faults).toEqual([]);
  });
}
