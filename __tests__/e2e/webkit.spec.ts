import { crushoChallenge } from '@/lib/games/crusho/challenge';
import { slido } from '@/lib/games/slido/rules';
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
  await webkit.shows('Text and link copied.');
  const shared = await webkit.run(() => document.querySelector('textarea').value);
  await open(page, shared.split('\n').at(-1));
  await expect(page.getByRole('slider', { name: 'Step' }).or(button(page, 'Watch'))).toBeVisible();

  await webkit.open(baseURL);
  await webkit.shows('Games won: 9');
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
