import type { Browser, Page } from '@playwright/test';
import { range } from '@/lib/engine/grid';
import type { Swap } from '@/lib/games/crusho/board';
import { crushoTrail } from '@/lib/games/crusho/trail/level';
import { STAGES } from '@/lib/games/crusho/trail/stages';
import { tetroSprint } from '@/lib/games/tetro/modern';
import { WIDTH } from '@/lib/games/tetro/well';
import { cleanProfile, type Site } from './browser';
import { inTurn, rounded, sum } from './figures';
import { swapCandy } from './input';
import { TETROMINO_PLANS, stackPieces, untidiness } from './stacker';

const RUNS = 3;
const FRAME_MS = 1000 / 60;
const KEYS: Record<string, string> = {
  start: 'Enter',
  left: 'ArrowLeft',
  right: 'ArrowRight',
  turn: 'ArrowUp',
  drop: 'Space',
};

interface Scene {
  name: string;
  route: string;
  /** The last is the one that is measured. */
  moves: ((page: Page) => Promise<void>)[];
}

/** Of the lines that win the stages, the swap with the most crushes after it. */
function longestCascade(): Scene {
  const cascades = range(STAGES.length).flatMap((place) => {
    const line = crushoTrail.winningLine!({ seed: 0, stage: place + 1 });
    const swaps = line.flatMap((action, step) => (typeof action === 'string' ? [] : step));
    return swaps.map((step, made) => ({
      stage: place + 1,
      crushes: (swaps[made + 1] ?? line.length) - step - 1,
      swaps: swaps.slice(0, made + 1).map((at) => line[at] as Swap),
    }));
  });
  const [{ stage, crushes, swaps }] = cascades.sort((a, b) => b.crushes - a.crushes);
  return {
    name: `${crushes} crushes at stage ${stage}`,
    route: `crusho/?level=trail&stage=${stage}`,
    moves: swaps.map((swap) => (page) => swapCandy(page, swap)),
  };
}

/** Stacks beside an open column, until one piece clears four rows. */
function fourRows(): Scene {
  const actions = stackPieces(
    tetroSprint,
    1,
    TETROMINO_PLANS,
    ({ well, rows }) =>
      rows >= 4
        ? -Infinity
        : untidiness(well.map((row) => row.with(WIDTH - 1, null))) +
          100 * (rows + well.filter((row) => row[WIDTH - 1]).length),
    ({ rows }) => rows > 0,
  );
  return {
    name: 'four rows',
    route: 'tetro/?level=sprint&seed=1',
    moves: actions.map((action) => (page) => page.keyboard.press(KEYS[action])),
  };
}

/** The time of each frame, from the next key until nothing has moved for a few frames. */
function watchFrames(): void {
  const times: number[] = [];
  const frames = new Promise((resolve) => {
    let still = 0;
    function note(time: number): void {
      times.push(time);
      still = document.getAnimations().length > 0 ? 0 : still + 1;
      if (still < 5) requestAnimationFrame(note);
      else resolve(times);
    }
    addEventListener('keydown', () => requestAnimationFrame(note), { once: true, capture: true });
  });
  Object.assign(self, { frameTimes: frames });
}

export async function measureFrames(browser: Browser, sites: readonly Site[]): Promise<object> {
  const scenes = [longestCascade(), fourRows()].flatMap((scene) =>
    sites.map(({ label, url }) => ({
      ...scene,
      name: label + scene.name,
      route: url + scene.route,
    })),
  );
  const runs = await inTurn(scenes, RUNS, async ({ route, moves }) => {
    const context = await cleanProfile(browser, 'block');
    const page = await context.newPage();
    await page.goto(route, { waitUntil: 'networkidle' });
    for (const move of moves.slice(0, -1)) await move(page);
    await page.evaluate(watchFrames);
    await moves.at(-1)!(page);
    const times = await page.evaluate<number[]>('frameTimes');
    await context.close();
    return { drawn: times.length - 1, due: Math.round((times.at(-1)! - times[0]) / FRAME_MS) };
  });
  return Object.fromEntries(
    scenes.map(({ name }, place) => {
      const [drawn, due] = (['drawn', 'due'] as const).map((count) =>
        sum(runs[place].map((run) => run[count])),
      );
      return [
        name,
        { 'frames due': due, 'dropped %': rounded(100 * Math.max(0, 1 - drawn / due), 1) },
      ];
    }),
  );
}
