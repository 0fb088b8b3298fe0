import { deviceOf, stillness } from './devices';
import { expect, test } from './fixtures';
import { button, fromMenu, open, sharedBy } from './helpers';
import { LEVEL_NAMES, playerOf, sitAt } from './players';
import { sample } from './sample';

const DEVICES = [
  [320, 568, 'touch'],
  [375, 553, 'touch'],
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
    [...document.querySelectorAll(selector)].filter((one) =>
      one.checkVisibility({ visibilityProperty: true }),
    );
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
  const view = {
    left: 0,
    top: box(document.querySelector('header')).bottom,
    right: innerWidth,
    bottom: innerHeight,
  };

  const [board] = all('[data-part="board"]');
  const isFixedTooLarge = name === 'slido classic' && box(board).height + 56 > innerHeight - 80;
  if (isFixedTooLarge ? box(board).top > 140 : !isWithin(box(board), view))
    faults.push('the board is out of view');

  const counters = all('[data-part="counters"] > *');
  const said = all('[data-part="status"] :is(p, button), [data-part="race"] > *');
  for (const one of [
    ...counters,
    ...said,
    ...all('[data-pad], [data-guess], [data-card], [data-card] :is(button, a)'),
  ])
    if (!isWithin(box(one), view)) faults.push(`${call(one)} is out of view`);
  for (const one of [...counters, ...said])
    if (!isWithin(box(one), box(one.closest('[data-part]'))))
      faults.push(`${call(one)} overflows its place`);

  const controls = all('main button').filter(
    (one) => !one.closest('[data-part="status"], [data-card]'),
  );
  const things = [
    // Beside a well, the board's part holds the trays and the status too.
    ...(name.startsWith('tetro') ? all('[role="grid"]') : [board]),
    ...all('[data-part="title"] > button, [data-part="instruction"] > *'),
    ...counters,
    // In a wide, low window the classic Tetro's lie over its top rows, which are out of play.
    ...(name === 'tetro classic' && innerHeight < 441 ? [] : said),
    ...all('[data-card]'),
    ...controls,
  ];
  for (const [place, one] of things.entries())
    for (const other of things.slice(place + 1))
      if (!one.contains(other) && overlap(box(one), box(other)))
        faults.push(`${call(one)} covers ${call(other)}`);

  const [level] = all('[data-part="title"] button > span > :last-of-type');
  if (level.scrollWidth > level.clientWidth) faults.push('the level’s name is cut');

  // A key of an on-screen keyboard is as wide as ten in a row allow.
  for (const one of touch ? all('main button') : [])
    if (box(one).height < 43.5 || (box(one).width < 43.5 && !/^\w\b/.test(call(one))))
      faults.push(`${call(one)} is too small for a finger`);

  return { faults, places: controls.map((one) => `${box(one).x} ${box(one).y}`) };
}

for (const [turn, name] of LEVEL_NAMES.entries()) {
  test(`${name} is in view when fresh, in play and ended`, async ({ page }) => {
    test.slow();
    await page.emulateMedia({ reducedMotion: 'reduce' });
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
      for (const device of sample(DEVICES, 4, turn)) {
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

for (const [turn, name] of sample(
  ['slido classic', 'blanko gauntlet', 'blanko classic', 'tetro sprint', 'crusho challenge'],
  3,
).entries()) {
  test(`a race of ${name} is in view, also in full screen`, async ({ page, browser }) => {
    test.slow();
    await page.emulateMedia({ reducedMotion: 'reduce' });
    await (await sitAt(page, name)).rest();
    const link = (await sharedBy(page, 'Share result')).split('\n').at(-1);

    const friend = await browser.newPage({ reducedMotion: 'reduce', serviceWorkers: 'block' });
    friend.on('dialog', (dialog) => dialog.accept());
    // A window that is truly full screen cannot be given a size.
    await friend.addInitScript(() => (Element.prototype.requestFullscreen = undefined));
    await open(friend, link);
    await button(friend, 'Race').click();
    await friend.getByRole('progressbar', { name: 'Rival' }).waitFor();
    const [become, player, faults] = [await deviceOf(friend), playerOf(friend, name), []];
    for (const [state, reach] of Object.entries({
      racing: player.some,
      raced: player.rest,
      'in full screen': () => fromMenu(friend, 'Full screen'),
    })) {
      await become([1200, 800]);
      await reach();
      await stillness(friend);
      for (const device of sample(DEVICES, 3, turn)) {
        await become(device);
        const seen = await friend.evaluate(inspect, { name, touch: device[2] });
        faults.push(...seen.faults.map((fault) => `${state}, ${device}: ${fault}`));
      }
    }
    await friend.close();
    expect(faults).toEqual([]);
  });
}
