// Usage: npm run bench:web -- [--peer DIR]...
// Measures the export, and each static game given as a folder, from the same server.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { GAMES } from '@/lib/games/catalog';
import { serve } from '../server.mjs';
import { launch } from './browser';
import { buildEmptyNext } from './emptyNext';
import { median, quantile, rounded } from './figures';
import { measureHeap } from './heap';
import { measureInput, PEER_PLAYER, PLAYERS } from './input';
import { measureVisits, type Target } from './loading';

const RUNS = 5;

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
    ...['', 'stats/', 'settings/'].map((route) => ({ name: `/${route}`, url: site + route })),
    ...GAMES.map(({ id }): Target => ({
      name: `/${id}/`,
      url: `${site}${id}/`,
      listensOn: 'window',
    })),
    { name: 'empty Next page', url: empty },
    ...peers.map((name, index): Target => ({ name, url: peerUrls[index], listensOn: 'anything' })),
  ];
  const browser = await launch();

  // In turn, so that a slow spell of the machine falls on all alike.
  const visits = targets.map((): Awaited<ReturnType<typeof measureVisits>>[] => []);
  for (let run = 0; run < RUNS; run++) {
    for (const [index, target] of targets.entries())
      visits[index].push(await measureVisits(browser, target));
  }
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

  const input: Record<string, object> = {};
  for (const [name, url, player] of [
    ...Object.entries(PLAYERS).map(
      ([route, player]) => [`/${route}`, site + route, player] as const,
    ),
    ...peers.map((name, index) => [name, peerUrls[index], PEER_PLAYER] as const),
  ]) {
    const delays = await measureInput(browser, url, player);
    input[name] = {
      keys: delays.length,
      'to paint, median ms': rounded(median(delays)),
      '95th percentile ms': rounded(quantile(delays, 0.95)),
    };
  }
  console.table(input);
  console.table(await measureHeap(browser, site));

  await browser.close();
  hosts.forEach(({ server }) => server.close());
}

main().catch((error: Error) => {
  console.error(error.message);
  process.exit(1);
});
