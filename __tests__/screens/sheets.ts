// Usage: npm run screens [-- -g "tetro sprint"]
// Writes contact sheets of every screen and level to test-builds/screens/, and the README's picture.
import { deviceOf, stillness } from '../e2e/devices';
import { test } from '../e2e/fixtures';
import { button, dealt, open, sharedBy } from '../e2e/helpers';
import { LEVEL_NAMES, playerOf, sitAt } from '../e2e/players';

const PHONE = [390, 664, 'touch'];
const DEVICES = [
  [1800, 800],
  [1366, 650],
  [600, 500],
  [844, 340, 'touch'],
  PHONE,
  [375, 553, 'touch'],
  [320, 568, 'touch'],
];
const THEMES = ['light', 'dark'];

const shoot = async (page) => (await page.screenshot()).toString('base64');
const picture = (png, width) => `<img src="data:image/png;base64,${png}" width=${width}>`;

async function paste(page, rows, options) {
  const sheet = await page.context().newPage();
  await sheet.setContent(`<body style="margin:0"><main style="width:max-content;padding:8px;background:#555;display:grid;gap:8px">
    ${rows.map((row) => `<div style="display:flex;gap:8px;align-items:start">${row.join('')}</div>`).join('')}</main>`);
  await sheet.locator('main').screenshot(options);
  await sheet.close();
}

/** One sheet for each theme: a row for each step, and a column for each device. */
async function sheets(page, name, steps) {
  const become = await deviceOf(page);
  const rows = { light: [], dark: [] };
  for (const step of steps) {
    await become(DEVICES[1]);
    await step();
    THEMES.forEach((theme) => rows[theme].push([]));
    for (const device of DEVICES) {
      await become(device);
      await stillness(page);
      for (const theme of THEMES) {
        await page.evaluate((value) => (document.documentElement.dataset.theme = value), theme);
        const scale = device[2] ? 0.75 : device[0] > 1000 ? 0.34 : 0.6;
        rows[theme].at(-1).push(picture(await shoot(page), device[0] * scale));
      }
    }
  }
  for (const theme of THEMES)
    await paste(page, rows[theme], {
      path: `test-builds/screens/${name.replaceAll(' ', '-')}-${theme}.png`,
    });
}

for (const name of LEVEL_NAMES) {
  test(name, async ({ page }) => {
    const player = await sitAt(page, name);
    await sheets(page, name, [() => dealt(page), player.some, player.rest]);
  });
}

for (const [name, route] of Object.entries({
  home: '/',
  learn: '/learn/',
  friends: '/friends/',
  make: '/make/',
  stats: '/stats/',
  settings: '/settings/',
})) {
  test(name, ({ page }) =>
    sheets(page, name, [
      () => open(page, route),
      async () => {
        await (await sitAt(page, 'blanko classic')).rest();
        await (await sitAt(page, 'slido classic')).some();
        await open(page, route);
      },
    ]),
  );
}

test('trail map', ({ page }) =>
  sheets(page, 'trail map', [
    () => open(page, '/crusho/?level=trail'),
    async () => {
      await (await sitAt(page, 'crusho trail')).rest();
      await open(page, '/crusho/?level=trail');
    },
  ]));

test('the README’s picture', async ({ page }) => {
  const become = await deviceOf(page);
  await become(PHONE);
  const pictures = [];
  async function add() {
    await page.evaluate(() => document.activeElement.blur());
    await page.waitForFunction(() => document.getAnimations().length === 0);
    pictures.push(picture(await shoot(page), PHONE[0]));
  }
  await open(page, '/');
  await add();
  await sitAt(page, 'blanko gauntlet');
  await page.keyboard.type('sdai\ntotal\n');
  await page.getByText('Lives: 4').waitFor();
  await add();
  for (const name of ['slido classic', 'tetro sprint', 'crusho trail']) {
    await (await sitAt(page, name)).some();
    await add();
  }
  await paste(page, [pictures], { path: 'docs/screens.jpg', quality: 80 });
});

test('dialogs', async ({ page }) => {
  await (await sitAt(page, 'slido classic')).rest();
  await sheets(page, 'dialogs', [
    () => page.getByRole('button', { name: /^Level:/ }).click(),
    () => page.keyboard.press('Escape').then(() => button(page, 'Menu').click()),
    () => button(page, 'How to play').click(),
    async () => {
      await page.keyboard.press('Escape');
      await button(page, 'Details').click();
    },
  ]);
});

for (const name of ['blanko gauntlet', 'slido classic', 'tetro sprint', 'crusho trail']) {
  test(`race in ${name}`, async ({ page }) => {
    await (await sitAt(page, name)).rest();
    const link = (await sharedBy(page, 'Share result')).split('\n').at(-1);
    const player = playerOf(page, name);
    await sheets(page, `race ${name}`, [
      () => page.goto(link).then(() => button(page, 'Race').waitFor()),
      async () => {
        await button(page, 'Race').click();
        await page.getByRole('progressbar', { name: 'Rival' }).waitFor();
        await player.some();
      },
      player.rest,
    ]);
    await sheets(page, `review ${name}`, [
      async () => {
        await button(page, 'Side by side').click();
        await page.getByRole('slider').fill('3');
      },
      async () => {
        await button(page, 'Close replay').click();
        await button(page, 'Review').click();
        await button(page, 'Pause').click();
        if (/^(slido|tetro)/.test(name))
          await page.getByRole('group', { name: 'Moments' }).getByRole('button').first().click();
      },
    ]);
  });
}
