/** @jest-environment jsdom */
import { act, screen } from '@testing-library/react';
import { dailySeed } from '@/lib/engine/daily';
import { dailiesOn } from '@/lib/stats/dailies';
import { statsOf } from '@/lib/stats/variants';
import {
  button,
  click,
  fromMenu,
  open,
  pass,
  press,
  shows,
  storedResults,
} from '../support/screen';
import { County } from './County';
import { COUNTY } from './manifest';

test('its own parameter is read, refused with its reason, and kept for the next round', async () => {
  (await open(County, '?goal=2')).unmount();
  await open(County, '?goal=2');
  shows('Its goal must be 5 or more.');
  shows(/of 10/);
  await open(County, '?goal=6&seed=0');
  await press('222');
  await pass(100);
  expect(alert.mock.calls).toEqual([['There!']]);
  expect(location.search).toBe('?goal=6');
});

test('it has undo, and resumes with its parameter', async () => {
  const first = await open(County, '?goal=20&seed=1');
  await press('221');
  await click('Undo');
  shows('At 5 of 20');
  first.unmount();
  const other = await open(County);
  expect(screen.queryByRole('button', { name: 'Resume' })).toBeNull();
  other.unmount();
  await open(County, '?goal=20');
  await click('Resume');
  shows('At 5 of 20');
});

test('it has links and a replay', async () => {
  await open(County, '?goal=6&seed=0');
  await fromMenu('Share');
  expect(await navigator.clipboard.readText()).toMatch(/\/game\/\?goal=6&seed=0$/);
  act(() => screen.getAllByRole('dialog')[0].close());
  await pass();
  await press('1221');
  await pass(100);
  await click('Details');
  await click('Review');
  await pass(300);
  shows('At 1 of 6');
  await click('Step forward');
  shows('At 3 of 6');
  expect(button('Play')).toBeTruthy();
});

test('it has a daily, and stats for each value of its parameter', async () => {
  const daily = await open(County, '?daily');
  await press('1'.repeat(10 - (dailySeed('county', '2026-06-01') % 3)));
  daily.unmount();
  await open(County, '?goal=6&seed=0');
  await press('222');
  expect(dailiesOn('2026-06-01', [COUNTY], storedResults())[0].result.outcome).toBe('won');
  expect(statsOf(COUNTY, storedResults())).toMatchObject([
    { name: 'Plain', won: 1 },
    { name: 'Plain, to 6', won: 1, record: 3 },
  ]);
});
