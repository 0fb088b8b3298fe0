import { dailyDeal } from '@/lib/engine/address';
import { blankoGauntlet } from '@/lib/games/blanko/gauntletRules';
import { slido } from '@/lib/games/slido/classic';
import { BeamSolver } from '@/lib/games/slido/solver/beam';
import { daysOfWeek } from '@/lib/stats/league';
import { dayAsPerson } from '@/scripts/bench/people';
import { keysToWin } from '../support/gauntlet';
import { dayLinkOf, sender } from '../support/links';
import { expectAccessible } from './axe';
import { expect, test } from './fixtures';
import { button, goTo, open, overflowOf, PHONE, press, result, sharedBy } from './helpers';

const WEEK = daysOfWeek('2026-06-01');
const ZONES = { 'Pacific/Auckland': '+12:00', 'America/Los_Angeles': '-07:00' };

const table = (page, name) => page.getByRole('table', { name, exact: true });
const link = (page, name) => page.getByRole('link', { name });

/** Wins the gauntlet that is on the table, with a clue for each of its first so many phrases. */
async function winGauntlet(page, day, clues = 0) {
  await expect(page.getByText('Phrase: 1 of 5')).toBeVisible();
  const { questions } = blankoGauntlet.deal(dailyDeal(blankoGauntlet, day));
  const keys = questions.flatMap((one, place) => [
    ...(place < clues ? '?' : ''),
    ...keysToWin(one),
  ]);
  await page.keyboard.type(keys.join('').replaceAll('Enter', '\n'));
  await expect(result(page)).toBeVisible();
}

async function paste(page, text) {
  await open(page, '/friends/');
  await page.getByRole('textbox', { name: 'Paste' }).fill(text);
  await expect(page.getByText(/^(Filed|Nothing)/)).toBeVisible();
}

test('five profiles in two time zones play a week, paste one chat, and have one table', async ({
  browser,
  baseURL,
}) => {
  test.setTimeout(240_000);
  const chat = [];
  const profiles = [];
  for (const [place, name] of ['Ana', 'Ben', 'Cy', 'Dee', 'Eli'].entries()) {
    const timezoneId = Object.keys(ZONES)[place % 2];
    const page = await browser.newPage({
      baseURL,
      timezoneId,
      reducedMotion: 'reduce',
      serviceWorkers: 'block',
    });
    page.setDefaultTimeout(30_000);
    page.on('dialog', (dialog) => dialog.accept());
    const setDay = (day) => page.clock.setSystemTime(`${day}T12:00:00${ZONES[timezoneId]}`);
    profiles.push({ name, page, setDay, clues: place });
  }
  const [ana, ben, cy, dee, eli] = profiles;

  async function share({ page, name }, which) {
    await button(page, which).click();
    await page.getByRole('textbox', { name: 'Name' }).fill(name);
    chat.push(`[12:00] ${name}: ${await page.getByLabel('Text to share').inputValue()}`);
    await button(page, 'Close').click();
  }
  async function play({ page, clues }, day) {
    await open(page, `/blanko/?level=gauntlet&day=${day}`);
    await winGauntlet(page, day, clues);
  }
  async function playAndShare(profile, day) {
    await play(profile, day);
    await goTo(profile.page, 'Home');
    await share(profile, 'Share today');
  }

  // Each has a pace of their own, so the five play side by side.
  await Promise.all(
    profiles.map(async (profile) => {
      const { page } = profile;
      for (const day of WEEK) {
        await profile.setDay(day);
        if (profile === ben && day === WEEK[2]) continue;
        if (profile === ana && day === WEEK[1]) continue;
        if (profile === dee && day === WEEK[4]) profile.name = 'Deedee';
        await playAndShare(profile, day);
      }
      if (profile === ben) {
        await play(ben, WEEK[2]);
        await share(ben, 'Share result');
      }
      if (profile === cy) {
        await open(page, `/blanko/?level=gauntlet&day=${WEEK[6]}`);
        await button(page, 'Try again').click();
        await winGauntlet(page, WEEK[6]);
        await share(cy, 'Share result');
      }
      if (profile === dee) {
        await open(page, `/slido/?size=4&day=${WEEK[6]}`);
        await button(page, 'Hint').click();
        await expect(page.locator('[aria-current="step"]')).toBeVisible();
        await press(page, new BeamSolver(4).solve(slido.deal(dailyDeal(slido, WEEK[6], 4)).tiles));
        await share(dee, 'Share result');
      }
      if (profile === eli) {
        await open(page, '/settings/');
        await button(page, 'Add a player').click();
        await page.getByRole('textbox', { name: 'Name' }).fill('Flo');
        await button(page, 'Add').click();
        await expect(page.getByText('Flo is playing now')).toBeVisible();
        await playAndShare({ ...eli, name: 'Flo', clues: 5 }, WEEK[6]);
      }
    }),
  );

  // With no clue a gauntlet has three stars, as it has with one or two, and with more it has two.
  const rows = [
    'Ana4–4444424',
    'Cy333333321',
    'Ben340333319',
    'Deedee222222315',
    'Eli222222214',
    'Flo––––––22',
  ];
  for (const { page } of profiles) {
    await paste(page, chat.join('\n'));
    const shown = async () =>
      (await table(page, 'This week').locator('tbody tr').allTextContents()).map((row) =>
        row.replace(' (you)', ''),
      );
    await expect.poll(shown).toEqual(rows);
    await expect(table(page, 'Today').getByRole('row', { name: 'Deedee' })).toContainText(
      'assisted',
    );
    await expect(table(page, 'Today').getByRole('row', { name: 'Cy' })).toContainText('13');
    for (let days = 0; days < 4; days++) await button(page, 'Previous day').click();
    await expect(page.getByRole('row', { name: /Ben.*late/ })).toBeVisible();
  }

  expect(await sharedBy(ana.page, 'Share week')).toMatch(
    /\n1\. Ana, 24 points\n2\. Cy, 21 points\n/,
  );
  await button(ana.page, 'Ben').click();
  await expect(ana.page.getByRole('dialog')).toContainText('You won 6, lost 0 and drew 0.');
  await ana.setDay('2026-06-08');
  await open(ana.page, '/friends/');
  await expect(ana.page.getByRole('list', { name: 'Past winners' })).toContainText('Ana: 24');

  // A reload keeps the day that was on show.
  await eli.page.reload();
  for (let days = 0; days < 4; days++) await button(eli.page, 'Next day').click();
  await table(eli.page, 'Today').getByRole('row', { name: 'Eli' }).getByRole('button').click();
  await expect(eli.page.getByRole('heading', { name: 'Race Eli at Blanko' })).toBeVisible();
  await Promise.all(profiles.map(({ page }) => page.close()));
});

test.describe('on a phone', () => {
  test.use({ ...PHONE, timezoneId: 'Europe/London', reducedMotion: 'reduce' });

  test('a day’s link shows who sent it, spoils nothing, and leads from race to race', async ({
    page,
  }) => {
    const [day] = WEEK;
    await page.clock.setSystemTime(`${day}T11:00:00Z`);
    const rounds = dayAsPerson(day, 2);
    const name = '<b>Sam</b>';
    await open(page, `/friends/#${await dayLinkOf(rounds, sender(name, 1, 'abcdefghijklmn'))}`);
    const arrival = page.getByRole('region', { name: 'A friend’s day' });
    await expect(arrival.getByRole('heading')).toHaveText(`${name}’s day`);
    await expect(arrival.getByRole('img', { name: 'of 3 stars' })).toHaveCount(4);
    await expect(table(page, 'Today').getByRole('row', { name }).getByRole('link')).toHaveCount(4);
    await expectAccessible(page);
    expect(await overflowOf(page)).toBe(0);

    const secrets = rounds[0].start.questions.flatMap(({ phrase, clue }) => [phrase, clue]);
    const spoilt = async () => {
      const html = await page.content();
      return secrets.filter((secret) => html.includes(secret));
    };
    expect(await spoilt()).toEqual([]);
    await link(page, `Race ${name} at Blanko`).click();
    await expect(button(page, 'Watch')).toBeVisible();
    expect(await spoilt()).toEqual([]);
    await button(page, 'Race').click();
    await expect(page.getByRole('progressbar', { name: `Rival: ${name}` })).toBeVisible();
    await winGauntlet(page, day);
    await expect(result(page).getByRole('heading')).toHaveText('You win the race');
    await link(page, 'Race on at Slido').click();
    await expect(page.getByRole('heading', { name: `Race ${name} at Slido` })).toBeVisible();

    await goTo(page, 'Home');
    await link(page, /^Friends: <b>Sam<\/b> \d+ · You 4$/).click();
    await button(page, name).click();
    await expect(page.getByRole('dialog')).toContainText('You won 1, lost 0');
    await expectAccessible(page);
  });
});

test('a chat’s file is read as text, as UTF-16 and from a zip', async ({ page }) => {
  const { zipSync } = await import('fflate');
  await page.clock.setSystemTime(`${WEEK[0]}T11:00:00Z`);
  const rounds = dayAsPerson(WEEK[0], 1).slice(0, 1);
  const chatOf = async (name) =>
    `${name}: https://other.example/friends/#${await dayLinkOf(rounds, sender(name))}\r\n`;
  const files = {
    Ana: ['chat.txt', Buffer.from(await chatOf('Ana'))],
    Ben: ['chat.txt', Buffer.from(`\ufeff${await chatOf('Ben')}`, 'utf16le')],
    Cy: [
      'Chat.ZIP',
      Buffer.from(
        zipSync({ '_chat.txt': Buffer.from(await chatOf('Cy')), 'a.jpg': Buffer.alloc(9e6) }),
      ),
    ],
  };
  await open(page, '/friends/');
  for (const [friend, [name, buffer]] of Object.entries(files)) {
    await page.locator('input[type="file"]').setInputFiles({ name, buffer, mimeType: '' });
    await expect(button(page, friend)).toBeVisible();
    await expect(page.getByText('Filed 1 round from 1 player.')).toBeVisible();
  }
  const buffer = Buffer.from(zipSync({ 'chat.txt': Buffer.alloc(9e6) }));
  await page.locator('input[type="file"]').setInputFiles({ name: 'big.zip', buffer, mimeType: '' });
  await expect(page.getByText('over the limit of 5 MB')).toBeVisible();
});
