// A seeded random player, with a bot that wins in between. MONKEY_RUNS asks for more than one run.
import { range } from '@/lib/engine/grid';
import { randomFromSeed } from '@/lib/engine/random';
import { test } from './fixtures';
import { expectTally, open } from './helpers';
import { sitAt } from './players';
import { ROUTES } from './routes';
import { sample } from './sample';

const PRANKS = 12;
const KEYS = 'ArrowUp ArrowDown ArrowLeft ArrowRight Space Escape Control+z c p q r'.split(' ');
const WINNABLE = ['blanko classic', 'blanko gauntlet', 'slido classic'];

/** Runs in the page. It leaves alone what is meant to change the count, or to open the system's windows. */
function pressSomething(chance) {
  const within = document.querySelector('dialog:modal') ?? document.querySelector('main');
  if (!within) return false;
  const things = [
    ...within.querySelectorAll('button:enabled, a, summary, [role="gridcell"]'),
  ].filter(
    (one) => one.checkVisibility() && !/\(reset\)|Erase|Import|photo|Copy/.test(one.textContent),
  );
  const controls = things.filter(({ role }) => role !== 'gridcell');
  const choices = chance % 3 === 0 ? things : controls;
  const chosen = choices[chance % choices.length];
  chosen?.focus();
  chosen?.click();
  return true;
}

async function playAtRandom(page, random) {
  for (let prank = 0; prank < PRANKS; prank++) {
    if (random.below(3) === 0) await page.keyboard.press(KEYS[random.below(KEYS.length)]);
    // `goBack` returns early if the page rewrites its address just then, so a page may still be arriving.
    else await page.waitForFunction(pressSomething, random.below(10_000));
  }
}

for (const seed of range(Number(process.env.MONKEY_RUNS ?? 1))) {
  test(`random play ${seed} breaks no page, and the tally equals the wins`, async ({ context }) => {
    test.slow();
    const random = randomFromSeed(seed);
    const tabs = [await context.newPage(), await context.newPage()];
    for (const tab of tabs) await open(tab, '/');
    let wins = 0;
    for (const [place, route] of sample(ROUTES, 2, seed).entries()) {
      const page = tabs[random.below(tabs.length)];
      await open(page, route);
      await playAtRandom(page, random);
      await (random.below(2) ? page.reload() : page.goBack());
      await playAtRandom(page, random);
      if (place % 3 > 0) continue;
      await (await sitAt(page, WINNABLE[random.below(WINNABLE.length)])).rest();
      wins++;
    }
    for (const tab of tabs) {
      await open(tab, '/');
      await expectTally(tab, 5 + wins);
    }
  });
}
