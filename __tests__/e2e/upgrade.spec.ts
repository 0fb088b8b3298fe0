import { exportFile, importFile, tallyAndStats } from './data';
import { expect, test } from './fixtures';
import { button, expectTally, open, winBlanko } from './helpers';

/** Writes wins as the first release did, until there are this many or storage is full. */
function storeWins({ name, most }) {
  localStorage.setItem('arcado:tally:0', '{"v":1,"data":{"start":5}}');
  let count = 0;
  try {
    for (; count < most; count++) {
      const round = name + count.toString(36).padStart(13, '0');
      const data = {
        round,
        game: 'slido',
        level: 'classic',
        size: 3 + (count % 3),
        outcome: 'won',
        score: 20 + (count % 90),
        assisted: false,
        at: Date.now() - count * 600_000,
        period: 0,
      };
      localStorage.setItem(`arcado:result:${round}.won`, JSON.stringify({ v: 1, data }));
    }
  } catch {
    for (let gap = ''; ; gap += 'x')
      try {
        localStorage.setItem('gap', gap);
      } catch {
        break;
      }
  }
  return count;
}

test('a version 1 storage filled to its quota takes two wins, exports, and restores in an empty profile', async ({
  page,
  browser,
  alerts,
}) => {
  test.slow();
  await page.goto('/score.json');
  const stored = await page.evaluate(storeWins, { name: 'a', most: Infinity });
  expect(stored).toBeGreaterThan(25_000);

  await winBlanko(page, alerts);
  await expect(page.getByText('storage is full')).toHaveCount(0);
  await winBlanko(page, alerts);
  await open(page, '/');
  await expectTally(page, 5 + stored + 2);
  await page.waitForFunction(() => localStorage.length < 200);
  const before = await tallyAndStats(page);
  expect(before[1]).toContain(`Rounds played${(stored + 2).toLocaleString('en')}`);
  await open(page, '/settings/');
  const file = await exportFile(page);

  const empty = await browser.newPage();
  await open(empty, '/settings/');
  await importFile(empty, file);
  await button(empty, 'Add to my data').click();
  await empty.locator('progress[value]').waitFor();
  await empty.getByText(/^Imported/).waitFor();
  expect(await tallyAndStats(empty)).toEqual(before);
  await empty.close();
});

test('wins from a tab of the first release that is still open are not lost', async ({
  page,
  context,
}) => {
  const old = await context.newPage();
  await old.goto('/score.json');
  await old.evaluate(storeWins, { name: 'a', most: 300 });
  await open(page, '/');
  await old.evaluate(storeWins, { name: 'b', most: 2 });
  await page.waitForFunction(() => localStorage.length < 200);
  await old.evaluate(storeWins, { name: 'c', most: 3 });
  await page.reload();
  await expectTally(page, 310);
});
