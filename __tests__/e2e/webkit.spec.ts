import { crushoChallenge } from '@/lib/games/crusho/challenge';
import { slido } from '@/lib/games/slido/classic';
import made from '../fixtures/made-v1.json';
import { playClassicTetro, solveBreadthFirst } from '../support/bots';
import { expect, test } from './fixtures';
import { blankoAnswer, button, holdRoundClock, open, winBlanko } from './helpers';
import { launchWebKit } from './webkit';

let webkit;
test.beforeEach(async () => (webkit = await launchWebKit()));
test.afterEach(() => webkit.close());

const focusBoard = () => webkit.run(() => document.querySelector('[role="grid"]').focus());

/** Buffered, so it also hears of what was refused while the page loaded. */
async function expectNoViolation() {
  const refused = await webkit.run(() => {
    const observer = new ReportingObserver(() => {}, { types: ['csp-violation'], buffered: true });
    observer.observe();
    return observer.takeRecords().map(({ body }) => body.blockedURL);
  });
  expect(refused).toEqual([]);
}

async function win(url, alert, play) {
  await webkit.open(url);
  await play();
  await webkit.acceptAlert(alert);
  await webkit.shows('Details');
  await expectNoViolation();
}

test('WebKit wins a round of each game, and shares a result', async ({ baseURL, page }) => {
  test.slow();
  await win(`${baseURL}/blanko/?seed=1`, 'Correct!', () => webkit.press([...blankoAnswer(1)]));
  await win(`${baseURL}/tetro/?seed=1`, 'Congrats!', async () => {
    await webkit.run(holdRoundClock);
    await focusBoard();
    await webkit.press(playClassicTetro(1));
  });
  await win(`${baseURL}/crusho/?level=challenge&seed=3`, 'Congrats!', async () => {
    for (const { cell, direction } of crushoChallenge.winningLine({ seed: 3 })) {
      if (!direction) continue;
      await webkit.waitForButton('Show Move');
      await webkit.clickCell(cell);
      await webkit.press([direction]);
    }
  });
  await win(`${baseURL}/slido/?seed=1`, 'Correct!', async () => {
    await webkit.shows(/Shortest: \d+/);
    await focusBoard();
    await webkit.press(solveBreadthFirst(slido.deal({ seed: 1 }).tiles));
  });

  await webkit.click('Share result');
  await webkit.click('Copy');
  await webkit.shows('Text and link copied.');
  const shared = await webkit.run(() => document.querySelector('textarea').value);
  await open(page, shared.split('\n').at(-1));
  await expect(page.getByRole('slider', { name: 'Step' }).or(button(page, 'Watch'))).toBeVisible();

  await webkit.open(baseURL);
  await webkit.shows('Games won: 9');
});

test('WebKit proves and plays a made puzzle, and files a result', async ({ baseURL }) => {
  await webkit.open(`${baseURL}/make/#game=tetro&board=XXXXXX____&pieces=I`);
  await webkit.shows('It can be solved with 1 piece.');
  await webkit.click('Make link');
  await webkit.click('QR code');
  await webkit.shows('Save');
  await webkit.open(await webkit.run(() => document.querySelector('textarea').value));
  await webkit.shows('Goal: clear 1 row.');
  await focusBoard();
  await webkit.press(['right', 'right', 'right', 'drop']);
  await webkit.shows('Finished');

  await webkit.open(`${baseURL}/blanko/#${made[0].result}`);
  await webkit.shows('Scored 6 points');
  await webkit.click('Friends');
  await webkit.shows('1 result');
  await expectNoViolation();
});

test('an export from Chromium opens in WebKit', async ({ baseURL, page, alerts }) => {
  await winBlanko(page, alerts);
  await open(page, '/settings/');
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    button(page, 'Export').click(),
  ]);
  const file = test.info().outputPath(download.suggestedFilename());
  await download.saveAs(file);

  await webkit.open(`${baseURL}/settings/`);
  await webkit.shows(/is ready for offline use|cannot be kept/);
  await webkit.type('input[type="file"]', file);
  await webkit.click('Add to my data');
  await webkit.shows('Imported 1 result');
  await webkit.click('Home');
  await webkit.shows('Games won: 6');
  await expectNoViolation();
});

test('a page that is left in the middle of a write does not hold up the next', async ({
  baseURL,
}) => {
  await webkit.open(`${baseURL}/blanko/?seed=1`);
  // Keeps each write's transaction open, as a slow disk would.
  await webkit.run(() => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (...given) {
      const stayBusy = () => (this.get('').onsuccess = stayBusy);
      stayBusy();
      window.isWriting = true;
      return put.apply(this, given);
    };
  });
  await webkit.press([...blankoAnswer(1)]);
  await webkit.acceptAlert('Correct!');
  await expect.poll(() => webkit.run(() => window.isWriting)).toBe(true);

  await webkit.open(`${baseURL}/tetro/?seed=1`);
  await webkit.open(baseURL);
  await webkit.shows('Games won: 6');
});

test('a page that is left while the solver builds its tables does not hold up the next', async ({
  baseURL,
}) => {
  await webkit.open(`${baseURL}/slido/?size=4&seed=7`);
  const names = () => indexedDB.databases().then((all) => all.map(({ name }) => name));
  await expect.poll(() => webkit.run(names), { intervals: [20] }).toContain('arcado-lookups');

  await webkit.open(`${baseURL}/slido/?size=4&seed=3`);
  await expect
    .poll(() => webkit.run(() => document.querySelector('main').textContent), { timeout: 60_000 })
    .toContain('Shortest: 54');
});
