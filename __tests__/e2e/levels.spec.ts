import { blankoPhrasebook } from '@/lib/games/blanko/phrasebook';
import { validSwaps } from '@/lib/games/crusho/board';
import { crushoChallenge, playOut } from '@/lib/games/crusho/challenge';
import { playMarathon } from '../support/bots';
import { expect, test } from './fixtures';
import {
  blankoAnswer,
  board,
  button,
  cell,
  expectTally,
  chooseLevel,
  goTo,
  landed,
  open,
  PHONE,
  press,
  stopClock,
  swapByKeys,
  swipe,
} from './helpers';

async function swapAll(page, actions, swap) {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  for (const action of actions.filter((one) => typeof one !== 'string')) {
    await landed(page);
    await swap(action);
  }
}

test('the level’s control opens each level, and the phrases load only then', async ({ page }) => {
  const scripts = [];
  page.on(
    'response',
    (response) => response.url().endsWith('.js') && scripts.push(response.text()),
  );
  const hasPhrases = async () =>
    (await Promise.all(scripts)).some((text) => text.includes('orange juice'));
  await open(page, '/blanko/');
  expect(await hasPhrases()).toBe(false);
  await chooseLevel(page, 'Phrasebook');
  await expect(page.getByRole('textbox')).toHaveCount(5);
  await expect(page).toHaveURL(/\?level=phrasebook$/);
  expect(await hasPhrases()).toBe(true);

  await open(page, '/crusho/?size=5');
  await chooseLevel(page, 'Challenge', '5×5');
  await expect(page.getByText('Moves left: 20')).toBeVisible();
  await expect(page).toHaveURL(/\?level=challenge&size=5$/);
  await open(page, '/tetro/?level=zen');
  await expect(page.getByText('Tetro has no level “zen”.')).toBeVisible();
  await chooseLevel(page, 'Marathon');
  await expect(page.getByRole('gridcell')).toHaveCount(200);
  await expect(board(page)).toBeFocused();
});

test('a marathon is won by keys, and its link replays', async ({ page, alerts }) => {
  await stopClock(page);
  await open(page, '/tetro/?level=marathon&seed=1');
  await press(page, playMarathon(1));
  await expect.poll(() => page.clock.runFor(50).then(() => alerts)).toEqual(['Congrats!']);
  await expect(page).toHaveURL(/\?level=marathon$/);
  await button(page, 'Details').click();
  await button(page, 'Review').click();
  await expect(page.getByText(`of ${playMarathon(1).length}`)).toBeVisible();
});

test('a challenge is won by the keyboard alone', async ({ page, alerts }) => {
  await open(page, '/crusho/?level=challenge&seed=3&size=5');
  await swapAll(page, crushoChallenge.winningLine({ seed: 3, size: 5 }), (swap) =>
    swapByKeys(page, swap, 5),
  );
  await expect.poll(() => alerts).toEqual(['Congrats!']);
  await expect(page).not.toHaveURL(/seed/);
  await expect(board(page)).toBeFocused();
});

test('a lost challenge shows a way to win it', async ({ page, alerts }) => {
  const actions = playOut({ seed: 2 }, (candies) => validSwaps(candies)[0]).map(
    ({ action }) => action,
  );
  await open(page, '/crusho/?level=challenge&seed=2');
  await swapAll(page, actions, async ({ cell: from, direction }) => {
    await cell(page, from).click();
    await press(page, [direction]);
  });
  await expect.poll(() => alerts).toEqual(['Failed']);
  await button(page, 'Details').click();
  await button(page, 'Watch a win').click();
  await expect(page.getByRole('heading', { name: 'Crusho solution' })).toBeVisible();
  await page.getByLabel('Speed').selectOption('4');
  const steps = crushoChallenge.winningLine({ seed: 2 }).length;
  await expect(page.getByText(`${steps} of ${steps}`)).toBeVisible({ timeout: 60_000 });
  const figures = await page.getByText(/^(Score|Target): /).allInnerTexts();
  const [score, target] = figures.map((text) => Number(text.match(/\d+/)));
  expect(score).toBeGreaterThanOrEqual(target);
  await goTo(page, 'Home');
  await expectTally(page, 5);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('the phrasebook is won', async ({ page, alerts }) => {
    await open(page, '/blanko/?level=phrasebook&seed=77');
    await page.getByRole('textbox').first().tap();
    for (const letter of blankoAnswer(77, blankoPhrasebook)) await page.keyboard.insertText(letter);
    await expect.poll(() => alerts).toEqual(['Correct!']);
  });

  test('a challenge is won by swipes', async ({ page, alerts }) => {
    await open(page, '/crusho/?level=challenge&seed=3');
    await swapAll(page, crushoChallenge.winningLine({ seed: 3 }), ({ cell: from, direction }) =>
      swipe(page, cell(page, from), direction === 'right' ? 40 : 0, direction === 'down' ? 40 : 0),
    );
    await expect.poll(() => alerts).toEqual(['Congrats!']);
  });

  test('a marathon clears rows by the pads and taps', async ({ page }) => {
    await stopClock(page);
    await open(page, '/tetro/?level=marathon&seed=1');
    const names = { left: 'Left', right: 'Right', drop: 'Drop' };
    for (const action of playMarathon(1).slice(0, 50))
      await (names[action] ? button(page, names[action]) : board(page)).tap();
    await expect(page.getByText(/Rows: [1-9] of 40/)).toBeVisible();
    await button(page, 'Hold').tap();
    await expect(page.getByRole('group', { name: 'Held' }).getByRole('img')).toBeVisible();
  });
});
