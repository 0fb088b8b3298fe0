import type { Browser, Page } from '@playwright/test';
import { range } from '@/lib/engine/grid';
import { validSwaps } from '@/lib/games/crusho/board';

import { crushoEndless, dueAction } from '@/lib/games/crusho/rules';
import { cleanProfile, slowDown } from './browser';

const PRESSES = 40;
const PAUSE_MS = 120;

type Player = (page: Page) => Promise<void>;

/** Notes the time from each key to just after the next frame has been drawn. */
function watchInput(): void {
  const delays: number[] = [];
  Object.assign(self, { delays });
  const note = ({ timeStamp }: Event): void =>
    afterFrame(() => delays.push(performance.now() - timeStamp));
  addEventListener('keydown', note, true);
}

function pressing(keys: string[], prepare?: Player): Player {
  return async (page) => {
    await prepare?.(page);
    for (const press of range(PRESSES)) {
      await page.keyboard.press(keys[press % keys.length]);
      await page.waitForTimeout(PAUSE_MS);
    }
  };
}

const ARROWS = ['ArrowLeft', 'ArrowUp', 'ArrowRight', 'ArrowDown'];
const clickBoard: Player = (page) => page.getByRole('grid').click();

async function swapCandies(page: Page): Promise<void> {
  let state = crushoEndless.deal({ seed: 1, size: 10 });
  for (let move = 0; move < PRESSES; move++) {
    const swap = validSwaps(state.board)[0];
    await page.locator('[role="gridcell"]').nth(swap.cell).click();
    await page.waitForTimeout(PAUSE_MS);
    await page.keyboard.press(swap.direction === 'right' ? 'ArrowRight' : 'ArrowDown');
    state = crushoEndless.step(state, swap)!;
    for (let due; (due = dueAction(state));) state = crushoEndless.step(state, due)!;
    await page.getByText(`for ${state.score} in all.`).waitFor();
    // A player chooses the next swap once the candies have landed.
    await page.evaluate(() =>
      Promise.allSettled(document.getAnimations().map(({ finished }) => finished)),
    );
  }
}

export const PEER_PLAYER = pressing(ARROWS);

/** Each game at its largest board. */
export const PLAYERS: Record<string, Player> = {
  'blanko/?level=phrasebook&seed=1': pressing(['q', 'x'], (page) =>
    page.getByRole('textbox').first().click(),
  ),
  'slido/?size=5&seed=1': pressing(ARROWS, clickBoard),
  'tetro/?level=marathon&seed=1': pressing(['ArrowLeft', 'ArrowUp', 'ArrowRight', 'z'], clickBoard),
  'crusho/?size=10&seed=1': swapCandies,
};

export async function measureInput(
  browser: Browser,
  url: string,
  player: Player,
): Promise<number[]> {
  const context = await cleanProfile(browser, 'block');
  const page = await context.newPage();
  await page.addInitScript(watchInput);
  await page.goto(url, { waitUntil: 'networkidle' });
  await slowDown(page);
  await player(page);
  const delays = await page.evaluate<number[]>('delays');
  await context.close();
  return delays;
}
