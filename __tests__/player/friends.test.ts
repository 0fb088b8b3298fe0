/** @jest-environment jsdom */
import fc from 'fast-check';
import { problemLines, summaryOf } from '@/components/friends/filingWords';
import { dateText } from '@/components/ui/dates';
import { dailyDeal } from '@/lib/engine/address';
import { OPPOSITE, range } from '@/lib/engine/grid';
import { crushoTrail } from '@/lib/games/crusho/trail/level';
import { slido } from '@/lib/games/slido/classic';
import { BeamSolver } from '@/lib/games/slido/solver/beam';
import { findLinks } from '@/lib/links/findLinks';
import { joinFriend, noteFriend } from '@/lib/player/friendNotes';
import { membersOf } from '@/lib/player/friends';
import { keysOfDays, lookUpEntries } from '@/lib/player/leagueEntries';
import { fileLinks } from '@/lib/session/linking';
import { daysOfWeek, weekTable } from '@/lib/stats/league';
import { createDevice, idle, openTab } from '../support/device';
import { dayLinkOf, linkOf, sender } from '../support/links';
import { checkAsync, roundAfter } from '../support/play';
import { exported, importInto, sit } from '../support/player';

const MONDAY = '2026-06-01';
const DAYS = daysOfWeek(MONDAY);
const SOLUTIONS = DAYS.slice(0, 2).map((day) =>
  new BeamSolver(4).solve(slido.deal(dailyDeal(slido, day, 4)).tiles),
);

/** The 4×4 of the week's first or second day, won after some pairs of wasted moves. */
function round(day, wasted = 0) {
  const [first] = SOLUTIONS[day];
  const moves = [...range(wasted).flatMap(() => [first, OPPOSITE[first]]), ...SOLUTIONS[day]];
  return roundAfter(slido, dailyDeal(slido, DAYS[day], 4), moves);
}
const dayText = async (from, day, wasted, marks) =>
  `https://example.org/friends/#${await dayLinkOf([round(day, wasted)], from, marks)}`;

const newTab = () => openTab(createDevice());
const membersIn = ({ player }) =>
  membersOf([{ id: player.id, name: 'Me', facts: player.facts.getState() }]);

async function paste(tab, text, signal = new AbortController().signal, onBatch = () => {}) {
  const outcomes = [];
  await fileLinks(
    tab.player,
    findLinks(text).value,
    (batch) => onBatch(outcomes.push(...batch)),
    signal,
  );
  await idle();
  return [summaryOf(outcomes, MONDAY), ...problemLines(outcomes)];
}

async function tableIn(tab) {
  const entries = await lookUpEntries([tab.player], keysOfDays(DAYS));
  return weekTable(
    MONDAY,
    membersIn(tab).filter(({ role }) => role !== 'removed'),
    entries,
  ).map(
    ({ person, points, cells }) =>
      `${person.name} ${points} ${cells.slice(0, 2).map((cell) => cell?.points ?? '-')}`,
  );
}

beforeEach(() => void jest.spyOn(Date, 'now').mockReturnValue(Date.UTC(2026, 5, 6, 12)));

test('the table does not depend on the order or repetition of links, and survives export and import', () => {
  const mark = fc.constantFrom(undefined, undefined, true);
  const link = fc.record({
    ...{
      who: fc.nat(2),
      edits: fc.nat(1),
      name: fc.constantFrom('Ana', 'Ben', ''),
      isDay: fc.boolean(),
    },
    ...{ day: fc.nat(1), wasted: fc.constantFrom(0, 1, 40) },
    marks: fc.record({ assisted: mark, again: mark, late: mark }),
  });
  const cases = fc
    .array(link, { minLength: 2, maxLength: 10 })
    .chain((links) =>
      fc.tuple(
        fc.constant(links),
        fc.shuffledSubarray([...links, ...links], { minLength: 2 * links.length }),
      ),
    );
  async function textOf({ who, edits, name, isDay, day, wasted, marks }) {
    const from = sender(name, edits, `player${who}`.padEnd(14, `${who}`));
    return isDay
      ? dayText(from, day, wasted, marks)
      : `/slido/#${await linkOf(round(day, wasted), from, marks)}`;
  }
  return checkAsync(
    fc.asyncProperty(cases, async ([links, shuffled]) => {
      const [atOnce, oneByOne, imported] = [await newTab(), await newTab(), await newTab()];
      await paste(atOnce, (await Promise.all(links.map(textOf))).join('\n'));
      for (const one of shuffled) await paste(oneByOne, await textOf(one));
      await importInto(imported, await exported(oneByOne));
      const table = await tableIn(atOnce);
      expect(table.length).toBeGreaterThan(1);
      expect([await tableIn(oneByOne), await tableIn(imported)]).toEqual([table, table]);
    }),
    20,
  );
});

test('a link that is cut, dated next year or from no one is named, and the rest are filed', async () => {
  const [tab, good] = [await newTab(), await dayText(sender('Ana'), 0)];
  const bens = await dayText(sender('Ben'), 0);
  const chat = [
    bens.replace(/_0$/, '\n$&'),
    good,
    bens.replace('2026', '2027'),
    '/slido/#v=2.1&seed=1&moves=5_1',
  ].join('\n');
  const problems = [
    expect.stringMatching(/^Link 1, from Ben, for 2026-06-01: .*cut short/),
    'Link 3, from Ben, for 2027-06-01: Its daily is not open yet.',
    'Link 4: It does not say who played it. Open it to race it.',
  ];
  expect(await paste(tab, chat)).toEqual(['Filed 1 round from 1 player.', ...problems]);
  const before = new Map(tab.device.local);
  expect(await paste(tab, chat)).toEqual([expect.stringMatching('Nothing new'), ...problems]);
  expect([await tableIn(tab), tab.device.local]).toEqual([['Ana 4 4,-', 'Me 0 -,-'], before]);
});

test('a friend goes by their latest name, unless the player has given them one', async () => {
  const tab = await newTab();
  const { id } = sender('Ana');
  await paste(
    tab,
    `${await dayText(sender('Annie', 2, id), 1)} ${await dayText(sender('Ana'), 0)}`,
  );
  expect((await tableIn(tab))[0]).toBe('Annie 8 4,4');
  noteFriend(tab.player, id, { name: 'Sis' });
  await paste(tab, await dayText(sender('Anna', 3, id), 1));
  expect((await tableIn(tab))[0]).toBe('Sis 8 4,4');
});

test('joined ids have one row, also when two devices joined them in opposite directions', async () => {
  const tab = await newTab();
  await paste(
    tab,
    [
      await dayText(sender('Ana'), 0),
      await dayText(sender('Pad'), 0, 40),
      await dayText(sender('Pad'), 1),
    ].join(' '),
  );
  const [me, ana, pad] = membersIn(tab);
  joinFriend(tab.player, pad, ana);
  expect(await tableIn(tab)).toEqual(['Ana 7 3,4', 'Me 0 -,-']);
  joinFriend(tab.player, ana, pad);
  expect(await tableIn(tab)).toEqual(['Ana 7 3,4', 'Me 0 -,-']);
  joinFriend(tab.player, ana, me);
  expect(await tableIn(tab)).toEqual(['Me 7 3,4']);
});

test('a removed friend stays out when the chat is pasted again, and makes room for the hundred and first', async () => {
  const tab = await newTab();
  const texts = await Promise.all(range(101).map((place) => dayText(sender(`F${place}x`), 0)));
  expect(await paste(tab, texts.join(' '))).toEqual([
    'Filed 100 rounds from 100 players.',
    expect.stringMatching('^Link 101.*100 friends'),
  ]);
  noteFriend(tab.player, sender('F0x').id, { removed: true });
  expect(await paste(tab, texts.join(' '))).toEqual([
    'Filed 1 round from 1 player.',
    'Left out 1 link from removed friends.',
  ]);
});

test('a paste that is stopped keeps what it had filed', async () => {
  const [tab, stop] = [await newTab(), new AbortController()];
  const texts = await Promise.all(range(60).map((place) => dayText(sender(`F${place}x`), 0)));
  expect(await paste(tab, texts.join(' '), stop.signal, () => stop.abort())).toEqual([
    'Filed 25 rounds from 25 players.',
  ]);
  expect(await tableIn(tab)).toHaveLength(26);
});

test('of the player’s own tries at the trail’s daily, the first counts', async () => {
  Date.now.mockReturnValue(Date.UTC(2026, 5, 1, 12));
  const [tab, deal] = [await newTab(), dailyDeal(crushoTrail, MONDAY)];
  const first = await sit(tab, crushoTrail, deal);
  first.session.assist();
  first.play(crushoTrail.winningLine(deal));
  const second = (await sit(tab, crushoTrail, deal, { afresh: true })).play(
    crushoTrail.winningLine(deal),
  );
  expect([second.stars, second.again, await tableIn(tab)]).toEqual([3, undefined, ['Me 1 1,-']]);
});

test('rounds of another day are filed with their date, as today’s table will not show them', async () => {
  const [summary] = await paste(await newTab(), await dayText(sender('Ana'), 1));
  expect(summary).toBe(`Filed 1 round from 1 player. The latest is for ${dateText(DAYS[1])}.`);
});
