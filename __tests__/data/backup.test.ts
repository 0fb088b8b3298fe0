/** @jest-environment jsdom */
import { readFileSync } from 'node:fs';
import { range } from '@/lib/engine/grid';
import { THEME } from '@/lib/stores/settings';
import { answerScoreWith, openTab } from '../support/tabs';

const file = JSON.parse(readFileSync('__tests__/fixtures/export-v1.json', 'utf8'));
const WINS = file.results.filter(({ outcome, inTally }) => outcome === 'won' && inTally).length;
const stored = () => ({ ...localStorage });

async function tabWithAWin() {
  answerScoreWith('{"score":20}');
  const tab = await openTab();
  await tab.resetTally();
  tab.recordResult({
    round: 'mine',
    game: 'tetro',
    level: 'classic',
    outcome: 'won',
    score: 1,
    assisted: false,
  });
  tab.setSetting(THEME, 'system');
  return tab;
}

beforeEach(() => localStorage.clear());

test('into an empty browser, an import restores all; done twice it changes nothing', async () => {
  expect((await openTab()).importBackup(file)).toBe(true);
  const tab = await openTab();
  expect(tab.tally()).toBe(file.start + WINS);
  expect(tab.makeBackup()).toEqual(file);
  const before = stored();
  tab.importBackup(file);
  expect(stored()).toEqual(before);
});

test('an import adds to what is here, and takes nothing away', async () => {
  const tab = await tabWithAWin();
  tab.importBackup(file);
  expect(tab.tally()).toBe(21 + WINS);
  expect(tab.getSetting(THEME)).toBe('system');
});

test('an import that does not fit changes nothing', async () => {
  const tab = await tabWithAWin();
  localStorage.setItem('another site', 'x'.repeat(4_990_000));
  const before = stored();
  const results = range(200).map((index) => ({ ...file.results[0], round: `r${index}` }));
  expect(tab.importBackup({ ...file, results })).toBe(false);
  expect(Object.keys(stored()).sort()).toEqual(Object.keys(before).sort());
  expect(tab.tally()).toBe(21);
  expect(tab.useNotices.getState()).toEqual({});
});

test('erasing removes all of ours and nothing else', async () => {
  localStorage.setItem('another site', 'kept');
  localStorage.setItem('arcado:result:broken', '{');
  const tab = await tabWithAWin();
  await tab.eraseEverything();
  expect(stored()).toEqual({ 'another site': 'kept' });
  expect([tab.tally(), tab.getSetting(THEME)]).toEqual([null, 'light']);
});
