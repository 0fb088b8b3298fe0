// Usage: npm run bench:web -- [--only PART]... [--page TEXT]... [--peer DIR]... [--beside DIR]
// Measures the export, each static game that is given as a folder, and another build of Arcado, from the same server.
// `--only` chooses among the parts below, and `--page` keeps the pages whose address has that text. In it, `$` is the address's end.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import type { Browser } from '@playwright/test';
import { serve } from '../server.mjs';
import { launch, type Site } from './browser';
import { buildEmptyNext } from './emptyNext';
import { inTurn, median, quantile, rounded } from './figures';
import { measureFrames } from './frames';
import { measureHeap } from './heap';
import { measureInput, PEER_PLAYER, PLAYERS } from './input';
import { measureVisits, type Target } from './loading';
import { LEVELS, PAGES } from './routes';
import { measureShortest } from './shortest';

const LOADING_RUNS = 5;
const INPUT_RUNS = 2;

interface Bench {
  browser: Browser;
  /** This build comes first. */
  sites: Site[];
  peers: Site[];
  /** Each chosen route among these, in each build. */
  pagesAmong(routes: readonly string[]): { route: string; name: string; url: string }[];
  host(folder: string): Promise<string>;
}

function tableOf<Row extends { name: string }, Run>(
  rows: Row[],
  runs: Run[][],
  figuresOf: (runs: Run[]) => object,
): object {
  return Object.fromEntries(rows.map(({ name }, row) => [name, figuresOf(runs[row])]));
}

async function loading({ browser, peers, pagesAmong, host }: Bench): Promise<object> {
  const targets: Target[] = [
    ...pagesAmong(PAGES),
    ...pagesAmong(LEVELS.map(({ route }) => route)).map((page): Target => ({
      ...page,
      listensOn: page.route === 'crusho/?level=puzzles' ? 'grid' : 'window',
    })),
    { name: 'empty Next page', url: await host(buildEmptyNext()) },
    ...peers.map(({ label, url }): Target => ({ name: label, url, listensOn: 'anything' })),
  ];
  const runs = await inTurn(targets, LOADING_RUNS, (target) => measureVisits(browser, target));
  return tableOf(targets, runs, (visits) => ({
    'first paint ms': rounded(median(visits.map(({ first }) => first.paint))),
    'ready ms': rounded(median(visits.map(({ first }) => first.ready))),
    'ready on return ms': rounded(median(visits.map(({ again }) => again.ready))),
    'worst layout shift': rounded(Math.max(...visits.map(({ first }) => first.shift)), 4),
  }));
}

async function input({ browser, peers, pagesAmong }: Bench): Promise<object> {
  const games = [
    ...pagesAmong(Object.keys(PLAYERS)).map((page) => ({ ...page, player: PLAYERS[page.route] })),
    ...peers.map(({ label, url }) => ({ name: label, url, player: PEER_PLAYER })),
  ];
  const runs = await inTurn(games, INPUT_RUNS, ({ url, player }) =>
    measureInput(browser, url, player),
  );
  return tableOf(games, runs, (delays) => ({
    keys: delays.flat().length,
    'to paint, median ms': rounded(median(delays.flat())),
    '95th percentile ms': rounded(quantile(delays.flat(), 0.95)),
  }));
}

async function shortest({ browser, sites }: Bench): Promise<object> {
  const rows = sites.map(({ label, url }) => ({ name: `${label}Shortest at 4×4`, url }));
  const runs = await inTurn(rows, LOADING_RUNS, ({ url }) => measureShortest(browser, url));
  return tableOf(rows, runs, (visits) => ({
    'first visit ms': rounded(median(visits.map(([first]) => first))),
    'second visit ms': rounded(median(visits.map(([, second]) => second))),
  }));
}

const PARTS: Record<string, (bench: Bench) => Promise<object>> = {
  loading,
  input,
  shortest,
  frames: ({ browser, sites }) => measureFrames(browser, sites),
  heap: ({ browser, sites }) => measureHeap(browser, sites[0].url),
};

async function main(): Promise<void> {
  const many = { type: 'string', multiple: true } as const;
  const { values } = parseArgs({
    options: { only: many, page: many, peer: many, beside: { type: 'string' } },
  });
  const { only = Object.keys(PARTS), page: texts = [''], peer: folders = [], beside } = values;
  const missing = [...folders, beside].find(
    (folder) => folder && !existsSync(join(folder, 'index.html')),
  );
  if (missing) throw new Error(`${missing} has no index.html.`);
  if (only.some((part) => !PARTS[part]))
    throw new Error(`--only takes ${Object.keys(PARTS).join(', ')}.`);

  const servers: { close(): void }[] = [];
  async function host(folder: string): Promise<string> {
    const { server, url } = await serve(folder, 0, '127.0.0.1');
    servers.push(server);
    return url;
  }
  const sites = [{ label: '', url: await host('out') }];
  if (beside) sites.push({ label: 'beside: ', url: await host(beside) });
  const peers = await Promise.all(
    folders.map(async (label) => ({ label, url: await host(label) })),
  );
  const pagesAmong: Bench['pagesAmong'] = (routes) =>
    routes
      .filter((route) => texts.some((text) => `/${route}$`.includes(text)))
      .flatMap((route) =>
        sites.map(({ label, url }) => ({ route, name: `${label}/${route}`, url: url + route })),
      );

  const browser = await launch();
  for (const part of only)
    console.table(await PARTS[part]({ browser, sites, peers, pagesAmong, host }));
  await browser.close();
  servers.forEach((server) => server.close());
}

main().catch((error: Error) => {
  console.error(error.message);
  process.exit(1);
});
