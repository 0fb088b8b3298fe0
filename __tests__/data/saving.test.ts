/** @jest-environment jsdom */
import fc from 'fast-check';
import { stateOf, statusOf } from '@/lib/engine/round';
import { blankoClassic } from '@/lib/games/blanko/classic';
import { validSwaps } from '@/lib/games/crusho/board';
import { crushoEndless, dueAction } from '@/lib/games/crusho/rules';
import { slido } from '@/lib/games/slido/rules';
import { solveBreadthFirst } from '../support/bots';
import { checkAsync } from '../support/play';
import { emptyBrowser, visit } from '../support/tabs';

const SOLUTION = solveBreadthFirst(slido.deal({ seed: 1 }).tiles);

const plain = ({ id, deal, steps, assisted }) => ({ id, deal, steps, assisted });
const visitSlido = (size = 3) => visit(slido, { seed: 1, size });

function crushOnce({ session, round }) {
  session.act(validSwaps(stateOf(round()).board)[0]);
  while (dueAction(stateOf(round()))) session.act(dueAction(stateOf(round())));
  return stateOf(round());
}

beforeEach(emptyBrowser);

test('an unfinished round is kept for its size until the first move of another', async () => {
  const first = await visitSlido();
  first.session.assist();
  first.session.act(SOLUTION[0]);

  const other = await visitSlido(4);
  expect(other.offered()).toBeUndefined();
  other.session.act('solve');

  const again = await visitSlido();
  again.session.resume(again.offered());
  expect(plain(again.round())).toEqual(plain(first.round()));

  again.session.next();
  expect(again.offered()).toBe(first.round().id);
  ['up', 'down'].forEach((action) => again.session.act(action));
  await again.idle();
  expect(again.offered()).toBeUndefined();
  expect(again.outcomes().sort()).toEqual(['left', 'lost']);
});

test('one round resumed and won in two tabs counts once', async () => {
  (await visitSlido()).session.act(SOLUTION[0]);
  const tabs = [await visitSlido(), await visitSlido()];
  for (const { session, offered } of tabs) session.resume(offered());
  for (const { session, round } of tabs) {
    SOLUTION.slice(1).forEach((action) => session.act(action));
    expect(statusOf(round())).toBe('won');
  }
  const after = await visitSlido();
  expect(after.outcomes()).toEqual(['won']);
  expect(after.offered()).toBeUndefined();
});

test('a hint in one tab marks the win of that round in another', async () => {
  const winner = await visitSlido();
  winner.session.act(SOLUTION[0]);
  const helped = await visitSlido();
  helped.session.resume(helped.offered());
  helped.session.assist();
  winner.saves.reload();
  SOLUTION.slice(1).forEach((action) => winner.session.act(action));
  expect(winner.round().assisted).toBe(true);
  expect(Object.values(winner.results.all())).toMatchObject([{ outcome: 'won', assisted: true }]);
});

test('a save by newer rules is reported, and neither offered nor displaced', async () => {
  (await visitSlido()).session.act(SOLUTION[0]);
  const [[key, text]] = Object.entries(localStorage);
  const newer = text.replace('"rules":1', '"rules":2');
  localStorage.setItem(key, newer);
  const tab = await visitSlido();
  expect(tab.useNotices.getState()).toEqual({ newer: 'open' });
  expect(tab.offered()).toBeUndefined();
  tab.session.act(SOLUTION[0]);
  expect(localStorage.getItem(key)).toBe(newer);
});

test('a round whose moves were all undone is dropped, and leaves no result', async () => {
  const tab = await visitSlido();
  tab.session.act(SOLUTION[0]);
  tab.session.undo();
  tab.session.next();
  ['up', 'down'].forEach((action) => tab.session.act(action));
  expect(tab.outcomes()).toEqual([]);
  expect(Object.keys(tab.saves.all())).toEqual([tab.round().id]);
});

test('a daily whose save would not replay is saved again after Erase', async () => {
  const daily = { seed: 1, size: 3, daily: '2026-06-01' };
  (await visit(slido, daily)).session.act(SOLUTION[0]);
  const [[key, text]] = Object.entries(localStorage);
  localStorage.setItem(key, text.replace(/"actions":\[\d/, '"actions":[99'));
  const tab = await visit(slido, daily);
  await tab.eraseEverything();
  tab.session.act(SOLUTION[0]);
  expect(JSON.parse(localStorage.getItem(key)).data.actions).toEqual(JSON.parse(text).data.actions);
});

test('a round displaced by another tab can still be won', async () => {
  const first = await visitSlido();
  first.session.act(SOLUTION[0]);
  const other = await visitSlido();
  other.session.act(SOLUTION[0]);
  await other.idle();
  first.reloadRecords();
  SOLUTION.slice(1).forEach((action) => first.session.act(action));
  expect((await visitSlido()).outcomes()).toEqual(['won']);
});

test('undo takes back a whole cascade, redo repeats it, and the best stops rising', async () => {
  const tab = await visit(crushoEndless, { seed: 5, size: 8 });
  const [one, two] = [crushOnce(tab), crushOnce(tab)];
  tab.session.undo();
  expect(stateOf(tab.round())).toEqual(one);
  tab.session.redo();
  expect(stateOf(tab.round())).toEqual(two);
  crushOnce(tab);
  tab.session.next();
  expect(tab.bests.all()).toEqual({ 'crusho-endless-8': two.score });
  expect(Object.values(tab.results.all())).toMatchObject([{ outcome: 'ended', assisted: true }]);
  expect(tab.offered()).toBeUndefined();
});

test('a win is kept when storage has room for it only once its save has gone', async () => {
  const tab = await visitSlido();
  SOLUTION.slice(0, -1).forEach((action) => tab.session.act(action));
  const used = Object.entries(localStorage).flat().join('').length;
  localStorage.setItem('x', 'x'.repeat(5_000_000 - used - 1));
  tab.session.act(SOLUTION.at(-1));
  expect((await visitSlido()).outcomes()).toEqual(['won']);
});

test('the round after a resumed one has another phrase', async () => {
  for (let tries = 0; tries < 25; tries++) {
    const tab = await visit(blankoClassic, { seed: 1 });
    tab.session.act('hint');
    tab.session.next();
    tab.session.resume(tab.offered());
    tab.session.next();
    expect(tab.round().start.phrase).not.toBe('larger frogs');
  }
}, 60_000);

test('a daily leaves a newer save of itself untouched, and a second try sets no record', async () => {
  const daily = { seed: 1, size: 3, daily: '2026-06-01' };
  (await visit(slido, daily)).session.act(SOLUTION[0]);
  const [[key, text]] = Object.entries(localStorage);
  const newer = text.replace('"rules":1', '"rules":2');
  localStorage.setItem(key, newer);
  (await visit(slido, daily)).play([SOLUTION[0], 'solve']);
  const second = await visit(slido, daily);
  expect(second.play(SOLUTION)).toMatchObject({ outcome: 'won', again: true });
  await second.idle();
  expect(localStorage.getItem(key)).toBe(newer);
});

test('past 100,000 actions play goes on, with a notice, and the last save stays', async () => {
  const there = SOLUTION[0];
  const [code, back] = [slido.actions.encode(there), slido.actions.encode(there) ^ 1];
  const tab = await visitSlido();
  tab.session.act(there);
  const [save] = Object.values(tab.saves.all());
  const actions = Array.from({ length: 100_000 }, (_, index) => (index % 2 ? back : code));
  tab.saves.put(save.round, { ...save, actions });
  tab.session.resume(save.round);
  expect(tab.session.act(there)).toBe(true);
  expect(tab.useNotices.getState()).toEqual({ long: 'open' });
  expect(Object.values(tab.saves.all())).toEqual([{ ...save, actions }]);
});

test('a long round is saved in pages, which a move leaves alone and an undo can reopen', async () => {
  const tab = await visit(slido, { seed: 1, size: 5 });
  const wander = (moves, ways) => {
    for (let made = 0, tries = 0; made < moves; tries++) made += tab.session.act(ways[tries % 2]);
  };
  wander(301, ['up', 'down']);
  const written = jest.spyOn(Storage.prototype, 'setItem');
  wander(1, ['up', 'down']);
  expect(written.mock.calls.flat().join('').length).toBeLessThan(400);
  for (let undos = 0; undos < 110; undos++) tab.session.undo();
  wander(20, ['left', 'right']);

  const again = await visit(slido, { size: 5 });
  again.session.resume(tab.round().id);
  expect(again.round().steps).toEqual(tab.round().steps);
  again.session.act('solve');
  expect(Object.keys(localStorage)).toEqual([`arcado:result:${tab.round().id}.lost`]);
});

test('any stored save is restored or reported, and all are left as they are', async () => {
  (await visitSlido()).session.act(SOLUTION[0]);
  const [[key, sound]] = Object.entries(localStorage);
  const { data } = JSON.parse(sound);
  const wrong = fc.oneof(fc.jsonValue(), fc.nat(9), fc.array(fc.nat(7), { minLength: 1 }));
  const texts = fc.oneof(
    fc.string(),
    fc.nat(sound.length - 1).map((length) => sound.slice(0, length)),
    fc
      .tuple(fc.constantFrom('actions', 'gaps', 'rules', 'seed', 'pages'), wrong)
      .map(([field, value]) => JSON.stringify({ v: 2, data: { ...data, [field]: value } })),
  );
  await checkAsync(
    fc.asyncProperty(texts, async (text) => {
      localStorage.setItem(key, text);
      const tab = await visitSlido();
      if (tab.offered()) tab.session.resume(tab.offered());
      expect(tab.round().id === data.round).toBe(
        Object.keys(tab.useNotices.getState()).length === 0,
      );
      expect(localStorage.getItem(key)).toBe(text);
    }),
    60,
  );
}, 60_000);
