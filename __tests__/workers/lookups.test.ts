import 'fake-indexeddb/auto';
import { createHash } from 'node:crypto';
import { GROUPS_OF_5X5 } from '@/lib/games/slido/solver/groups';
import { PATTERNS_OF_4X4 } from '@/lib/games/slido/solver/shortest';
import { restore } from '@/lib/workers/storedLookups';

const lookupNamed = (name) => ({ name, build: jest.fn(() => Uint8Array.of(1, 2, 3)) });

test('a table is built once on a device', async () => {
  const [first, second] = [lookupNamed('once'), lookupNamed('once')];
  await restore(first);
  await restore(second);
  expect([...second.cells]).toEqual([1, 2, 3]);
  expect([first, second].map(({ build }) => build.mock.calls.length)).toEqual([1, 0]);
});

test.each([
  ['blocked', indexedDB, 'open'],
  ['full', IDBObjectStore.prototype, 'put'],
])('where storage is %s, it is still built, once', async (name, owner, method) => {
  jest.spyOn(owner, method).mockImplementation(() => {
    throw new DOMException(name);
  });
  const lookup = lookupNamed(name);
  await restore(lookup);
  expect([[...lookup.cells], lookup.build.mock.calls.length]).toEqual([[1, 2, 3], 1]);
});

// Devices keep what an earlier release built. If a table has changed, give it a new name.
test('a table’s name stands for one content', () => {
  const hashOf = (cells) => createHash('sha256').update(cells).digest('hex').slice(0, 12);
  expect(
    [PATTERNS_OF_4X4, GROUPS_OF_5X5].map(({ name, build }) => `${name} ${hashOf(build())}`),
  ).toEqual(['slido-4-patterns-1 adb368ab0d9f', 'slido-5-groups-1 88fac3860128']);
});
