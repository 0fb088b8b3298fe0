import type { Browser } from '@playwright/test';
import { cleanProfile } from './browser';
import { inTurn, median, rounded } from './figures';

const RUNS = 7;
/** The moves that are timed end at these lengths. */
const LENGTHS = [1000, 100_000];
const TIMED = 400;

/** A Slido round in which one tile has gone up and down. */
function storeRound(length: number): void {
  const actions = Array.from({ length }, (_, index) => (index + 1) % 2);
  const data = {
    ...{ round: 'long', game: 'slido', level: 'classic', rules: 1, deal: { seed: 1, size: 3 } },
    ...{ actions, gaps: actions.map(() => 300), assisted: false, score: length, at: 0 },
  };
  localStorage.setItem('arcado:round:long', JSON.stringify({ v: 1, data }));
}

/** From the key to the updated page: the rules, the save and React's work. The save is also timed apart. */
async function timeKeys(count: number): Promise<Record<string, number>> {
  const board = document.querySelector<HTMLElement>('[role="grid"]')!;
  board.focus();
  async function each(keyOf: (index: number) => KeyboardEventInit): Promise<number> {
    const start = performance.now();
    for (let index = 0; index < count; index++) {
      board.dispatchEvent(new KeyboardEvent('keydown', { ...keyOf(index), bubbles: true }));
      await Promise.resolve();
    }
    return (performance.now() - start) / count;
  }
  const move = (): Promise<number> =>
    each((index) => ({ key: index % 2 ? 'ArrowUp' : 'ArrowDown' }));
  const undo = (): Promise<number> => each(() => ({ key: 'z', ctrlKey: true }));
  await move().then(undo);

  let save = 0;
  const { setItem } = Storage.prototype;
  Storage.prototype.setItem = function (...args) {
    const start = performance.now();
    setItem.apply(this, args);
    save += (performance.now() - start) / count;
  };
  return { move: await move(), save, undo: await undo() };
}

export async function measureLongRounds(browser: Browser, site: string): Promise<object> {
  const runs = await inTurn(LENGTHS, RUNS, async (length) => {
    const context = await cleanProfile(browser, 'block');
    const page = await context.newPage();
    await page.goto(`${site}score.json`);
    await page.evaluate(storeRound, length - TIMED);
    await page.goto(`${site}slido/`);
    await page.getByRole('button', { name: 'Resume' }).click();
    await page.getByText(/Shortest: \d/).waitFor();
    const times = await page.evaluate(timeKeys, TIMED);
    await page.getByText(`Moves: ${length - TIMED}`).waitFor();
    await context.close();
    return times;
  });
  const row = (times: Record<string, number>[]): object =>
    Object.fromEntries(
      Object.keys(times[0]).map((name) => [
        `${name} ms`,
        rounded(median(times.map((one) => one[name])), 3),
      ]),
    );
  return Object.fromEntries(
    LENGTHS.map((length, index) => [`${length} actions`, row(runs[index])]),
  );
}
