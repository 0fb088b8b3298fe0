// Usage: npm run bench:web -- [--peer DIR]...
// Measures the export, and each static game given as a folder, from the same server.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';

import { serve } from '../server.mjs';
import { launch } from './browser';
import { buildEmptyNext } from './emptyNext';
import { inTurn, median, quantile, rounded } from './figures';
import { measureHeap } from './heap';
import { measureInput, PEER_PLAYER, PLAYERS } from './input';
import { measureVisits, type Target } from './loading';
import { measureFrames } from './frames';
import { LEVELS, PAGES } from './routes';

const LOADING_RUNS = 7;
const INPUT_RUNS = 3;

async function main(): Promise<void> {
  const { peer: peers = [] } = parseArgs({
    options: { peer: { type: 'string', multiple: true } },
  }).values;
  const missing = peers.find((folder) => !existsSync(join(folder, 'index.html')));
  if (missing) throw new Error(`${missing} has no index.html.`);

  const hosts = await Promise.all(
    ['out', buildEmptyNext(), ...peers].map((folder) => serve(folder, 0, '127.0.0.1')),
  );
  const [site, empty, ...peerUrls] = hosts.map(({ url }) => url);
  const targets: Target[] = [
    ...PAGES.map((route) => ({ name: `/${route}`, url: site + route })),
    ...LEVELS.map(({ route }): Target => ({
      name: `/${route}`,
      url: site + route,
      listensOn: 'window',
    })),
    { name: 'empty Next page', url: empty },
    ...peers.map((name, index): Target => ({ name, url: peerUrls[index], listensOn: 'anything' })),
  ];
  const browser = await launch();

  const visits = await inTurn(targets, LOADING_RUNS, (target) => measureVisits(browser, target));
  const loading = targets.map(({ name }, index) => [
    name,
    {
      'first paint ms': rounded(median(visits[index].map(({ first }) => first.paint))),
      'ready ms': rounded(median(visits[index].map(({ first }) => first.ready))),
      'ready on return ms': rounded(median(visits[index].map(({ again }) => again.ready))),
      'worst layout shift': rounded(Math.max(...visits[index].map(({ first }) => first.shift)), 4),
    },
  ]);
  console.table(Object.fromEntries(loading));

  const games = [
    ...Object.entries(PLAYERS).map(([route, player]) => ({
      name: `/${route}`,
      url: site + route,
      player,
    })),
    ...peers.map((name, index) => ({ name, url: peerUrls[index], player: PEER_PLAYER })),
  ];
  const runs = await inTurn(games, INPUT_RUNS, ({ url, player }) =>
    measureInput(browser, url, player),
  );
  const input = games.map(({ name }, index) => {
    const delays = runs[index].flat();
    return [
      name,
      {
        keys: delays.length,
        'to paint, median ms': rounded(median(delays)),
        '95th percentile ms': rounded(quantile(delays, 0.95)),
      },
    ];
  });
  console.table(Object.fromEntries(input));
  console.table(await measureFrames(browser, site));
  console.table(await measureHeap(browser, site));

  await browser.close();
  hosts.forEach(({ server }) => server.close());
}

main().catch((error: Error) => {
  console.error(error.message);
  process.exit(1);
});
