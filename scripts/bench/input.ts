import type { Browser, Page } from '@playwright/test';
import { range } from '@/lib/engine/grid';
import { type Swap, validSwaps } from '@/lib/games/crusho/board';
import { crushoChallenge, playOut } from '@/lib/games/crusho/challenge';
import type { CrushoAction } from '@/lib/games/crusho/rules';
import { crushoTrail } from '@/lib/games/crusho/trail/level';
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

/** Picks a candy once the last have landed, as a player does, and swaps it by a key. */
export async function swapCandy(page: Page, { cell, direction }: Swap): Promise<void> {
  await page.locator('button:enabled', { hasText: 'Show Move' }).waitFor();
  await page.evaluate(() =>
    Promise.allSettled(document.getAnimations().map(({ finished }) => finished)),
  );
  await page.locator('[role="gridcell"]').nth(cell).click();
  await page.waitForTimeout(PAUSE_MS);
  await page.keyboard.press(direction === 'right' ? 'ArrowRight' : 'ArrowDown');
}

/** Makes a round's swaps, short of the one that ends it. */
function swapping(actions: readonly CrushoAction[]): Player {
  const swaps = actions.filter((action) => typeof action !== 'string');
  return async (page) => {
    for (const swap of swaps.slice(0, -1)) await swapCandy(page, swap);
  };
}

const firstSwaps = playOut({ seed: 1, size: 10 }, (board) => validSwaps(board)[0]).map(
  ({ action }) => action,
);
const typing = pressing(['q', 'x'], (page) => page.getByRole('textbox').first().click());
const steering = pressing(['ArrowLeft', 'ArrowUp', 'ArrowRight', 'z'], clickBoard);

export const PEER_PLAYER = pressing(ARROWS);

/** Each level at its largest board. */
export const PLAYERS: Record<string, Player> = {
  'blanko/?seed=1': typing,
  'blanko/?level=phrasebook&seed=1': typing,
  'blanko/?level=gauntlet&seed=1': typing,
  'slido/?size=5&seed=1': pressing(ARROWS, clickBoard),
  'slido/?level=speed&size=8&seed=1': pressing(ARROWS, clickBoard),
  'tetro/?seed=1': pressing(['ArrowRight', 'ArrowLeft'], clickBoard),
  'tetro/?level=marathon&seed=1': steering,
  'tetro/?level=sprint&seed=1': steering,
  'tetro/?level=survival&seed=1': steering,
  'crusho/?size=10&seed=1': swapping(firstSwaps),
  'crusho/?level=challenge&size=10&seed=1': swapping(
    crushoChallenge.winningLine!({ seed: 1, size: 10 }),
  ),
  'crusho/?level=trail&stage=60': swapping(crushoTrail.winningLine!({ seed: 0, stage: 60 })),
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
