import { readFile } from 'node:fs/promises';
import jsQR from 'jsqr';
import { blankoMade } from '@/lib/games/blanko/made/rules';
import { crushoMade } from '@/lib/games/crusho/made';
import { playOut, thoughtful } from '@/lib/games/crusho/trail/movers';
import { isDone } from '@/lib/games/crusho/trail/rules';
import { madeHash, phrasesOf, readMade } from '../support/made';
import { expectAccessible } from './axe';
import { expect, test } from './fixtures';
import {
  board,
  button,
  cell,
  centreOf,
  expectTally,
  labels,
  landed,
  open,
  overflowOf,
  PHONE,
  press,
  result,
  sharedBy,
  swapByKeys,
  swipe,
} from './helpers';
import { sitAt } from './players';

const field = (page, name) => page.getByRole('textbox', { name, exact: true });
const verdict = (page) => page.locator('[data-verdict]');
const startOf = (rules, link) => rules.deal(readMade(rules, link.split('#')[1]).value);
const marksOn = async (page) => (await labels(page)).map((label) => label.split(',')[0]);

async function editorOf(page, game) {
  await open(page, '/make/');
  await button(page, game).click();
  await expect(verdict(page)).toBeVisible();
}

async function winStage(page, link) {
  const start = startOf(crushoMade, link);
  let attempt = 0;
  while (!isDone(playOut(start, thoughtful, attempt).end)) attempt++;
  for (const action of playOut(start, thoughtful, attempt).actions) {
    if (typeof action === 'string') continue;
    await landed(page);
    await swapByKeys(page, action, 7);
  }
}

const GAMES = {
  Blanko: {
    make: (page) =>
      field(page, 'Phrases').fill('Word\tClue\nnecessary\tNeeded\nHappy 7th, Zoë!\t<b>A wish</b>'),
    proof: 'Ready: 2 phrases and 2 clues.',
    async play(page, link) {
      for (const { answer, clue } of startOf(blankoMade, link).questions) {
        await expect(page.getByText(clue)).toBeVisible();
        for (const letter of answer) await button(page, letter).click();
        await button(page, 'Guess').click();
      }
    },
    score: '6 points',
  },
  Slido: {
    async make(page) {
      for (const place of [8, 7, 7, 6]) await cell(page, place).click();
    },
    proof: 'It can be solved in 2 moves, and no fewer.',
    play: (page) => press(page, ['left', 'left']),
    score: '2 moves',
  },
  Tetro: {
    async make(page) {
      await field(page, 'Fumen').fill('https://fumen.example/?v115@bhF8NeAgH');
      await button(page, 'I piece').click();
    },
    proof: 'It can be solved with 1 piece.',
    play: (page) => press(page, ['right', 'right', 'right', 'Space']),
    score: '1 move',
  },
  Crusho: {
    make: (page) => field(page, 'Collect red').fill('3'),
    proof: /^Ready: the computer won \d+ of 20 tries in \d+ moves?\.$/,
    play: winStage,
    score: /\d moves?/,
  },
};

for (const [game, { make, proof, play, score }] of Object.entries(GAMES)) {
  test(`${game} is made, sent, played and sent back into a table`, async ({
    page: maker,
    browser,
    baseURL,
  }) => {
    await editorOf(maker, game);
    await expect(button(maker, 'Make link')).toBeDisabled();
    await make(maker);
    await field(maker, 'Title').fill('<i>Week 3</i>');
    await maker.reload();
    await expect(verdict(maker)).toHaveText(proof);
    await expectAccessible(maker);
    const link = await sharedBy(maker, 'Make link');

    const pupil = await browser.newPage({
      ...PHONE,
      baseURL,
      reducedMotion: 'reduce',
      serviceWorkers: 'block',
    });
    pupil.setDefaultTimeout(15_000);
    await open(pupil, link);
    await expect(pupil.getByText('Made by a player <i>Week 3</i>')).toBeVisible();
    expect(await overflowOf(pupil)).toBe(0);
    await expectAccessible(pupil);
    await play(pupil, link);
    await expect(result(pupil)).toContainText('Finished');
    await pupil.reload();
    await button(pupil, 'Review').click();
    await expect(pupil.getByRole('slider', { name: 'Step' })).toBeVisible();
    await button(pupil, 'Close replay').click();
    await button(pupil, 'Share result').click();
    await field(pupil, 'Name').fill('Sam');
    const message = await pupil.getByLabel('Text to share').inputValue();
    await open(pupil, '/');
    await expectTally(pupil, 5);
    await pupil.close();

    await open(maker, '/friends/');
    await field(maker, 'Paste').fill(message);
    const row = maker
      .getByRole('table', { name: `${game}: <i>Week 3</i>` })
      .getByRole('row', { name: 'Sam' });
    await expect(row).toContainText(score);
    await expectAccessible(maker);
    await row.getByRole('link').click();
    await expect(maker.getByRole('region', { name: 'Invitation' })).toContainText(
      'Made by a player',
    );
    await button(maker, 'Race').click();
    await expect(maker.getByRole('progressbar', { name: 'Rival' })).toBeVisible();
    await play(maker, link);
    await expect(result(maker)).toContainText('A dead heat');
  });
}

test('the QR code that is saved is the link, to another library', async ({ page }) => {
  await editorOf(page, 'Blanko');
  await field(page, 'Phrases').fill('rhythm; A beat\n東京; 首都');
  await button(page, 'Make link').click();
  const link = await page.getByLabel('Text to share').inputValue();
  await button(page, 'QR code').click();
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('link', { name: 'Save' }).click(),
  ]);
  const { side, pixels } = await page.evaluate(
    async (png) => {
      const picture = await createImageBitmap(new Blob([new Uint8Array(png)]));
      const pen = new OffscreenCanvas(picture.width, picture.width).getContext('2d');
      pen.drawImage(picture, 0, 0);
      const { data } = pen.getImageData(0, 0, picture.width, picture.width);
      return {
        side: picture.width,
        pixels: btoa(Array.from(data, (byte) => String.fromCharCode(byte)).join('')),
      };
    },
    [...(await readFile(await download.path()))],
  );
  expect(jsQR(new Uint8ClampedArray(Buffer.from(pixels, 'base64')), side, side).data).toBe(link);
  expect((await page.getByRole('img', { name: 'QR code' }).boundingBox()).height).toBeGreaterThan(
    700,
  );
  await page.keyboard.press('Escape');
  await expect(button(page, 'Copy')).toBeVisible();
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a board is painted by a finger, a mouse and the keyboard, and each stroke is one undo', async ({
    page,
  }) => {
    await editorOf(page, 'Tetro');
    const count = async () => (await marksOn(page)).filter((mark) => mark === 'Block').length;
    const { width } = await cell(page, 50).boundingBox();
    await swipe(page, cell(page, 50), 5 * width, 0);
    await expect.poll(count).toBe(6);

    const [from, to] = [await centreOf(cell(page, 40)), await centreOf(cell(page, 45))];
    await page.mouse.move(from.x, from.y);
    await page.mouse.down();
    await page.mouse.move(to.x, to.y);
    await page.mouse.up();
    await field(page, 'Pieces').fill('oo');
    await expect(verdict(page)).toHaveText('It can be solved with 2 pieces.');

    await press(page, ['up', 'Space', 'Shift+ArrowRight', 'Shift+ArrowRight']);
    expect(await count()).toBe(15);
    await expect(verdict(page)).toContainText('cannot meet the goal');
    await page.keyboard.press('Control+z');
    expect(await count()).toBe(12);
    await press(page, ['down', 'left', 'left', 'Space']);
    expect(await count()).toBe(11);
  });

  test('an alphabet that is too large for our keys is typed in a text box, and a reload resumes', async ({
    page,
  }) => {
    const phrases = [
      '東京',
      'いろはにほへとちりぬるをわかよたれそつねならむうゐのおくやまけふこえてあさきゆ',
      'めみし',
    ];
    await open(page, `/blanko/#${madeHash(phrasesOf(phrases, 1))}`);
    await field(page, 'Answer').fill('東京');
    await page.keyboard.press('Enter');
    await page.reload();
    await expect(page.getByText('Phrase: 2 of 3')).toBeVisible();
    const [felt, phrase] = await Promise.all(
      [page.locator('[data-part="board"]'), page.getByRole('group', { name: 'Phrase' })].map(
        (part) => part.boundingBox(),
      ),
    );
    expect(phrase.y + phrase.height).toBeLessThan(felt.y + felt.height);
  });

  test('Arabic runs right to left, with its number left to right', async ({ page }) => {
    await open(page, `/blanko/#${madeHash([['عام 26!', '', [0, 2]]])}`);
    const phrase = page.getByRole('group', { name: 'Phrase' });
    const parts = [
      phrase.getByText('!'),
      phrase.getByText('2'),
      phrase.getByText('6'),
      field(page, 'Letter 3'),
      field(page, 'Letter 1'),
    ];
    const places = await Promise.all(parts.map(async (part) => (await centreOf(part)).x));
    expect(places).toEqual(places.toSorted((a, b) => a - b));
  });
});

test('a dead key or an input method finishes its letter before it is typed', async ({ page }) => {
  await open(page, `/blanko/#${madeHash(phrasesOf(['sí']))}`);
  await page.keyboard.type('s');
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Input.imeSetComposition', { text: '´', selectionStart: 1, selectionEnd: 1 });
  await expect(field(page, 'Letter 2')).toHaveValue('´');
  await devtools.send('Input.insertText', { text: 'í' });
  await page.keyboard.press('Enter');
  await expect(result(page)).toContainText('3 of 3 points');
});

test('a stage that the computer never wins can be sent once its maker has won it', async ({
  page,
}) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await editorOf(page, 'Crusho');
  await field(page, 'Moves').fill('1');
  await field(page, 'Collect red').fill('6');
  await expect(verdict(page)).toContainText('never won');
  await expect(button(page, 'Make link')).toBeDisabled();
  await page.getByRole('link', { name: 'Try it' }).click();
  await expect(page.getByText('Moves left: 1')).toBeVisible();
  // This swap wins only by the candies that fall in, which the mover cannot see.
  await swapByKeys(page, { cell: 17, direction: 'down' }, 7);
  await expect(result(page)).toContainText('Finished');
  await page.goBack();
  await expect(verdict(page)).toContainText('You have solved it yourself');
  await expect(button(page, 'Make link')).toBeEnabled();
});

test('a colour that stops falling loses its brush, and stays on the board', async ({ page }) => {
  await editorOf(page, 'Crusho');
  await button(page, 'Blue candy').click();
  await page.getByRole('gridcell').first().click();
  await page.getByText('4 colours').click();
  await expect(button(page, 'Blue candy')).toBeHidden();
  await expect(button(page, 'Frost')).toHaveAttribute('aria-pressed', 'true');
  await expect(page.getByRole('gridcell').first()).toHaveAccessibleName(/^Blue candy/);
});

test('a made stage introduces three new pieces at a time', async ({ page }) => {
  await editorOf(page, 'Crusho');
  for (const [place, brush] of ['Frost', 'Crate', 'Rocket', 'Bomb', 'Rainbow'].entries()) {
    await button(page, brush).click();
    await page
      .getByRole('gridcell')
      .nth(place * 8)
      .click();
  }
  await page.getByRole('link', { name: 'Try it' }).click();
  await expect(page.getByText('Rocket: line it up').last()).toBeVisible();
  await expect(page.getByText('Bomb: line it up')).toHaveCount(0);
});

test('a step of a review opens in the maker', async ({ page }) => {
  await (await sitAt(page, 'tetro sprint')).rest();
  await button(page, 'Review').click();
  await page.getByRole('slider', { name: 'Step' }).fill('12');
  const locked = (await labels(page)).filter((label) => label === 'locked').length;
  expect(locked).toBeGreaterThan(0);
  await page.getByRole('link', { name: 'Make a puzzle' }).click();
  await expect(field(page, 'Pieces')).toHaveValue(/^[IJLOSTZ]{5,7}$/);
  expect((await marksOn(page)).filter((mark) => mark !== 'Empty')).toHaveLength(locked);
});

test('a damaged link says so, and deals an ordinary round', async ({ page }) => {
  await open(
    page,
    `/slido/#${madeHash({ tiles: [1, 2, 3, 4, 5, 6, 7, 0, 8], fewest: 1 }).slice(0, -9)}`,
  );
  await expect(
    page.getByText('That link could not be used. Its puzzle is cut short or damaged.'),
  ).toBeVisible();
  await expect(board(page)).toBeVisible();
  await expect(button(page, 'Scramble')).toBeVisible();
});

test('Try it opens at the top of its page, and says when a piece has no room', async ({ page }) => {
  await page.setViewportSize({ width: 844, height: 340 });
  await editorOf(page, 'Tetro');
  await field(page, 'Fumen').fill('v115@9gF8DeF8DeF8DeF8NeAgH');
  await field(page, 'Pieces').fill('OOOO');
  expect(await page.evaluate(() => scrollY)).toBeGreaterThan(0);
  await page.getByRole('link', { name: 'Try it' }).click();
  await expect(page.getByText('Goal: empty the board.')).toBeVisible();
  expect(await page.evaluate(() => scrollY)).toBe(0);
  await press(page, ['Space', 'Space']);
  await expect(page.getByText('The stack is too high')).toBeVisible();
});
