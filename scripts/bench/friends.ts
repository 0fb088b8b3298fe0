// Usage: npm run bench:friends
// How long links are, beside version 2's, and how the league's page fares as friends' days pile up.
import type { Browser, Page } from '@playwright/test';
import { today } from '@/lib/clock';
import { range } from '@/lib/engine/grid';
import { logOf } from '@/lib/engine/log';
import { packRound } from '@/lib/engine/packedRound';
import { pack } from '@/lib/engine/packing';
import { type Round, type Sender, timeOf } from '@/lib/engine/round';
import { clockText } from '@/lib/engine/scores';
import { tetroSurvival } from '@/lib/games/tetro/modern';
import { dayLink } from '@/lib/links/writing';
import { addDays } from '@/lib/stats/days';
import { serve } from '../server.mjs';
import { cleanProfile, launch, noteReady, timeToOpen } from './browser';
import { inTurn, median, quantile, rounded, sum } from './figures';
import { dayAsPerson, stackAsPerson } from './people';

const RUNS = 15;
const FRIENDS = 10;
const MOST_LINKS = 2000;
const ADDRESS = 'https://example-arcade.github.io/arcado/friends/#';

const friend = (place: number): Sender => ({
  id: `friend${place}`.padEnd(14, '0'),
  name: `Friend number ${place}`,
  edits: 1,
});

/** The length of a round's moves as version 2 packed them: every action, and then every gap in hundredths. */
async function lengthInVersion2(round: Round): Promise<number> {
  const { actions, gaps } = logOf(round);
  return (await pack([...actions, ...gaps.map((gap) => Math.round(gap / 10))])).length;
}

async function packed(rounds: Round[]): Promise<Record<string, string>> {
  const pairs = rounds.map(async (round) => [
    round.rules.level.game.id,
    await packRound(round, {}),
  ]);
  return Object.fromEntries(await Promise.all(pairs));
}

function reportLengths(name: string, lengths: number[], before: number[]): void {
  console.log(
    `${name}: ${median(lengths)} characters (${quantile(lengths, 1)} at most); moves in version 2: ${median(before)}`,
  );
}

async function paste(page: Page, links: string[]): Promise<number> {
  const start = performance.now();
  const buffer = Buffer.from(links.join('\n'));
  await page
    .locator('input[type="file"]')
    .setInputFiles({ name: 'chat.txt', mimeType: 'text/plain', buffer });
  await page.getByText(/^Checked/).waitFor();
  await page.getByText(/^Filed/).waitFor();
  return performance.now() - start;
}

async function profileWith(browser: Browser, site: string, links: string[]): Promise<Page> {
  const context = await cleanProfile(browser, 'block');
  await noteReady(context, 'table[aria-label="This week"]');
  context.setDefaultTimeout(600_000);
  const page = await context.newPage();
  await page.goto(`${site}friends/`);
  for (let first = 0; first < links.length; first += MOST_LINKS) {
    const some = links.slice(first, first + MOST_LINKS);
    console.log(
      `Filing ${some.length} days' links took ${rounded((await paste(page, some)) / 1000, 1)} s.`,
    );
  }
  return page;
}

async function main(): Promise<void> {
  const days = range(365).map((back) => addDays(today(), -back));
  const played = days.map((day, place) => dayAsPerson(day, place));
  const moves = await Promise.all(played.map(packed));
  const linksOf = (count: number): string[] =>
    range(count).flatMap((day) =>
      range(FRIENDS).map((place) => ADDRESS + dayLink(friend(place), days[day], moves[day])),
    );

  console.log(
    `The sprints take a median of ${clockText(median(played.map((rounds) => timeOf(rounds[2]))))}.`,
  );
  reportLengths(
    'A day’s link',
    linksOf(days.length).map(({ length }) => length),
    await Promise.all(
      played.map(async (rounds) => sum(await Promise.all(rounds.map(lengthInVersion2)))),
    ),
  );
  const survivals = range(40)
    .map((seed) => stackAsPerson(tetroSurvival, { seed }, { msPerPiece: 2500, mostMs: 600_000 }))
    .filter((round) => timeOf(round) > 540_000);
  reportLengths(
    `The moves of ${survivals.length} survivals of nine to ten minutes`,
    await Promise.all(survivals.map(async (round) => (await packRound(round, {})).length)),
    await Promise.all(survivals.map(lengthInVersion2)),
  );

  const { server, url } = await serve('out', 0, '127.0.0.1');
  const browser = await launch();
  const pages = [
    await profileWith(browser, url, linksOf(7)),
    await profileWith(browser, url, linksOf(days.length)),
  ];
  const times = await inTurn(pages, RUNS, (page) => timeToOpen(page, `${url}friends/`));
  const spread = (all: number[]): object => ({
    least: rounded(quantile(all, 0)),
    median: rounded(median(all)),
    most: rounded(quantile(all, 1)),
  });
  console.log(`To open the tables of ${FRIENDS} friends, in ms:`);
  console.table({ 'a week': spread(times[0]), 'a year': spread(times[1]) });
  await browser.close();
  server.close();
}

void main();
