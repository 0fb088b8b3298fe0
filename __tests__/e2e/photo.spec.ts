import { expect, test } from './fixtures';
import { board, button, fromMenu, open } from './helpers';
import { closeDialogs } from './sites';

const pictureOn = (page) => board(page).locator('img').first();

async function choose(page, buffer, name = 'photo.jpg', mimeType = 'image/jpeg') {
  const [chooser] = await Promise.all([
    page.waitForEvent('filechooser'),
    fromMenu(page, 'Use my photo'),
  ]);
  await chooser.setFiles({ name, mimeType, buffer });
}

const countStored = (page) =>
  page.evaluate(async () => {
    const answerTo = (request) =>
      new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await answerTo(indexedDB.open('arcado-3'));
    const facts = await answerTo(database.transaction('facts').objectStore('facts').getAll());
    return facts.filter(({ kind, value }) => kind === 'photo' && value).length;
  });

/** A JPEG that is red on the left and blue on the right. */
async function drawJpeg(page) {
  const url = await page.evaluate(() => {
    const canvas = Object.assign(document.createElement('canvas'), { width: 1600, height: 1200 });
    const context = canvas.getContext('2d');
    ['red', 'blue'].forEach((fillStyle, half) =>
      Object.assign(context, { fillStyle }).fillRect(800 * half, 0, 800, 1200),
    );
    return canvas.toDataURL('image/jpeg');
  });
  return Buffer.from(url.split(',')[1], 'base64');
}

/** As a phone held upright saves it: sideways, with EXIF orientation 6, "turn clockwise". */
function heldUpright(jpeg) {
  const exif = 'ffe10022 457869660000 4d4d002a00000008 0001 011200030000000100060000 00000000';
  return Buffer.concat([
    jpeg.subarray(0, 2),
    Buffer.from(exif.replaceAll(' ', ''), 'hex'),
    jpeg.subarray(2),
  ]);
}

function claimingSide(jpeg, side) {
  const copy = Buffer.from(jpeg);
  const frame = copy.indexOf(Buffer.from('ffc00011', 'hex'));
  [5, 7].forEach((offset) => copy.writeUInt16BE(side, frame + offset));
  return copy;
}

test('a sideways phone photo comes out upright and numbered, is kept, and can be removed', async ({
  page,
}) => {
  await open(page, '/slido/?size=5');
  await fromMenu(page, 'Options');
  await page.getByLabel('Show tile numbers').uncheck();
  await closeDialogs(page);
  await choose(page, heldUpright(await drawJpeg(page)));
  await expect(page.getByText('Your photo stays on this device.')).toBeVisible();
  await page.reload();
  await expect(pictureOn(page)).toHaveAttribute('src', /^data:/);
  await expect(board(page)).toContainText('24');

  const corners = await pictureOn(page).evaluate(async (image) => {
    await image.decode();
    const context = new OffscreenCanvas(2, 2).getContext('2d');
    context.drawImage(image, 0, 0, 2, 2);
    return [0, 1, 2, 3].map((at) =>
      context.getImageData(at % 2, at >> 1, 1, 1).data[0] > 128 ? 'red' : 'blue',
    );
  });
  expect(corners).toEqual(['red', 'red', 'blue', 'blue']);

  await fromMenu(page, 'Options');
  await button(page, 'Remove my photo').click();
  await closeDialogs(page);
  await expect(pictureOn(page)).toHaveAttribute('src', /\.svg$/);
  await expect.poll(() => countStored(page)).toBe(0);
});

test('a JPEG without its end mark, and a picture that is mostly clear, are taken', async ({
  page,
}) => {
  await open(page, '/slido/');
  const clear = await page.evaluate(
    () => document.createElement('canvas').toDataURL().split(',')[1],
  );
  for (const file of [
    [(await drawJpeg(page)).subarray(0, -2)],
    [Buffer.from(clear, 'base64'), 'a.png', 'image/png'],
  ]) {
    await open(page, '/slido/');
    await choose(page, ...file);
    await expect(page.getByText('Your photo stays on this device.')).toBeVisible();
    await expect(pictureOn(page)).toHaveAttribute('src', /^data:/);
  }
});

test('Erase removes the photo too', async ({ page }) => {
  await open(page, '/slido/');
  await choose(page, await drawJpeg(page));
  await expect(page.getByText('Your photo stays on this device.')).toBeVisible();
  await expect.poll(() => countStored(page)).toBe(1);
  await open(page, '/settings/');
  await button(page, 'Erase').click();
  await button(page, 'Erase everything').click();
  await expect(page.getByText('Your data has been erased.')).toBeVisible();
  await expect.poll(() => countStored(page)).toBe(0);
});

test('a file that cannot be used names its cause, and the picture stays', async ({ page }) => {
  await open(page, '/slido/?seed=0');
  const jpeg = await drawJpeg(page);
  for (const [buffer, cause, ...nameAndType] of [
    [Buffer.from('a shopping list'), 'is not a picture', 'list.txt', 'text/plain'],
    [Buffer.alloc(0), 'is empty'],
    [jpeg.subarray(0, jpeg.length / 2), 'damaged or cut short'],
    [jpeg.subarray(0, 20), 'cannot read that JPEG picture'],
    [
      Buffer.from('\0\0\0\x18ftypheic\0\0\0\0mif1heic'),
      'cannot decode HEIC',
      'a.heic',
      'application/octet-stream',
    ],
    [claimingSide(jpeg, 10_001), '100 megapixels'],
    [Buffer.alloc(40 * 2 ** 20 + 1), '40 MB'],
  ]) {
    await choose(page, buffer, ...nameAndType);
    await expect(page.getByText(cause)).toBeVisible();
    await expect(pictureOn(page)).toHaveAttribute('src', /lighthouse/);
  }
});

test('Share says that a photo is not sent', async ({ page }) => {
  await open(page, '/slido/');
  await choose(page, await drawJpeg(page));
  await expect(page.getByText('Your photo stays on this device.')).toBeVisible();
  await fromMenu(page, 'Share');
  await expect(page.getByText('Your photo is not sent.')).toBeVisible();
});
