import { blankoClassic } from '@/lib/games/blanko/classic';
import { fillBlanks } from '../support/bots';
import { expect } from './fixtures';

export const REFERENCE_VIEWPORTS = [
  { width: 1800, height: 800 },
  { width: 1200, height: 500 },
  { width: 600, height: 500 },
];
export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

export const KEYS = {
  up: 'ArrowUp',
  down: 'ArrowDown',
  left: 'ArrowLeft',
  right: 'ArrowRight',
  start: 'Enter',
  drop: ' ',
  turn: 'ArrowUp',
  turnBack: 'z',
  hold: 'c',
};

export const button = (page, name) => page.getByRole('button', { name, exact: true });
export const board = (page) => page.getByRole('grid');
export const cell = (page, index) => page.getByRole('gridcell').nth(index);

/** Presses an item of a game's menu. */
export async function fromMenu(page, name) {
  await button(page, 'Menu').click();
  await button(page.getByRole('dialog'), name).click();
}

/** Opens a level, or a size of one, from the control beside the game's name. */
export async function chooseLevel(page, level, size) {
  await page.getByRole('button', { name: /^Level:/ }).click();
  await button(page.getByRole('dialog').getByRole('group', { name: level }), size ?? level).click();
}

/** The result card or line. */
export const result = (page) => page.getByRole('region', { name: 'Result', exact: true });

/** Opens a page, and waits for its deal if it has one. */
export async function open(page, address) {
  await page.goto(address);
  await dealt(page);
}

export const dealt = (page) => expect(page.locator('[data-pending]')).toHaveCount(0);

export async function labels(page) {
  await board(page).waitFor();
  return page.getByRole('gridcell').evaluateAll((cells) => cells.map(({ ariaLabel }) => ariaLabel));
}

export const tilesOn = async (page) => (await labels(page)).map((label) => Number(label.slice(5)));

export async function press(page, actions) {
  await board(page).focus();
  for (const action of actions) await page.keyboard.press(KEYS[action] ?? action);
}

/** Waits until Crusho's cascade has ended. */
export const landed = (page) => expect(button(page, /^Show (Move|me)$/)).toBeEnabled();

/** Walks Crusho's cursor from anywhere to a candy, picks it and swaps it. */
export const swapByKeys = (page, { cell: from, direction }, size = 8) =>
  press(page, [
    ...Array(size - 1).fill('up'),
    ...Array(size - 1).fill('left'),
    ...Array(Math.floor(from / size)).fill('down'),
    ...Array(from % size).fill('right'),
    'Space',
    direction,
  ]);

export const goTo = (page, name) =>
  page.getByRole('navigation', { name: 'Main' }).getByRole('link', { name }).click();

export const expectTally = (page, count) =>
  expect(page.getByRole('status').filter({ hasText: 'Games won:' })).toHaveText(
    `Games won: ${count}`,
  );

export const blankoAnswer = (seed, game = blankoClassic) =>
  fillBlanks(game.deal({ seed }))
    .map(({ letter }) => letter)
    .join('');

export async function winBlanko(page, alerts, base = '') {
  const before = alerts.length;
  await open(page, `${base}/blanko/?seed=1`);
  await page.getByRole('textbox').first().pressSequentially(blankoAnswer(1));
  await expect.poll(() => alerts.slice(before)).toEqual(['Correct!']);
  await expect(page).not.toHaveURL(/seed/);
}

export async function centreOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Shares by the button of this name, and gives the text that is offered. */
export async function sharedBy(page, name) {
  await button(page, name).click();
  const text = await page.getByLabel('Text to share').inputValue();
  await button(page, 'Close').last().click();
  return text;
}

/** Drags a real finger, which Playwright's own touchscreen cannot. */
export async function swipe(page, locator, across, down) {
  const { x, y } = await centreOf(locator);
  const devtools = await page.context().newCDPSession(page);
  const touch = (type, touchPoints) =>
    devtools.send('Input.dispatchTouchEvent', { type, touchPoints });
  await touch('touchStart', [{ x, y }]);
  for (const part of [0.25, 0.5, 0.75, 1])
    await touch('touchMove', [{ x: x + across * part, y: y + down * part }]);
  await touch('touchEnd', []);
  await devtools.detach();
}

export function setHidden(page, hidden) {
  return page.evaluate((value) => {
    Object.defineProperty(document, 'hidden', { value, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  }, hidden);
}

/** From here on the page's timers run only as `page.clock.runFor` says. Call before opening it. */
export async function stopClock(page) {
  await page.clock.install({ time: new Date('2026-06-01T10:00:00') });
  await page.clock.pauseAt(new Date('2026-06-01T11:00:00'));
}

/** Runs in the page, in any browser. No piece then falls and no key repeats, however slowly keys come. */
export function holdRoundClock() {
  const now = performance.now();
  performance.now = () => now;
}

export const overflowOf = (page) =>
  page.evaluate(() => document.documentElement.scrollWidth - document.documentElement.clientWidth);
