import type { Browser, CDPSession, Page } from '@playwright/test';
import phrases from '@/lib/games/blanko/phrases.json';
import { cleanProfile } from './browser';

/** Wins rounds of the phrasebook, by looking each clue up. */
async function winRounds({ rounds, book }: { rounds: number; book: string[][] }): Promise<void> {
  for (let round = 0; round < rounds; round++) {
    const [phrase] = book.find(
      ([, clue]) => clue === document.querySelector('#clue')?.textContent,
    )!;
    const blanks = [...document.querySelectorAll<HTMLInputElement>('main input')];
    const data = blanks
      .map(({ ariaLabel }) => phrase[Number(ariaLabel?.slice('Letter '.length)) - 1])
      .join('');
    blanks[0].value = data;
    blanks[0].dispatchEvent(new InputEvent('input', { data, bubbles: true }));
    while (blanks[0].isConnected) await new Promise(requestAnimationFrame);
  }
}

interface Snapshot {
  snapshot: { meta: { node_fields: string[]; node_types: [string[]] } };
  nodes: number[];
}

/** The bytes of V8's heap that hold compiled code, which grows as code gets hot, and all the rest. */
async function heapBytes(devtools: CDPSession): Promise<{ code: number; data: number }> {
  let text = '';
  devtools.on('HeapProfiler.addHeapSnapshotChunk', ({ chunk }) => (text += chunk));
  await devtools.send('HeapProfiler.takeHeapSnapshot');
  const { snapshot, nodes }: Snapshot = JSON.parse(text);
  const {
    node_fields: fields,
    node_types: [types],
  } = snapshot.meta;
  const bytes = { code: 0, data: 0 };
  for (let at = 0; at < nodes.length; at += fields.length) {
    const type = types[nodes[at + fields.indexOf('type')]];
    // Native nodes are the browser's own, such as the DOM.
    if (type !== 'native')
      bytes[type === 'code' ? 'code' : 'data'] += nodes[at + fields.indexOf('self_size')];
  }
  return bytes;
}

async function usage(page: Page): Promise<Record<string, number>> {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('HeapProfiler.collectGarbage');
  const { code, data } = await heapBytes(devtools);
  const { nodes, jsEventListeners } = await devtools.send('Memory.getDOMCounters');
  const stored = await page.evaluate(() => JSON.stringify(localStorage).length);
  return {
    'data KB': Math.round(data / 1000),
    'compiled code KB': Math.round(code / 1000),
    'stored KB': Math.round(stored / 1000),
    nodes,
    listeners: jsEventListeners,
  };
}

/** What the page holds after 50 rounds, after 500, and after 1,000. */
export async function measureHeap(browser: Browser, site: string): Promise<Record<string, object>> {
  const context = await cleanProfile(browser, 'block');
  const page = await context.newPage();
  await page.addInitScript('self.alert = () => {}');
  await page.goto(`${site}blanko/?level=phrasebook`, { waitUntil: 'networkidle' });
  const table: Record<string, object> = {};
  for (const [total, rounds] of [
    [50, 50],
    [500, 450],
    [1000, 500],
  ]) {
    await page.evaluate(winRounds, { rounds, book: phrases });
    table[`${total} rounds`] = await usage(page);
  }
  await context.close();
  return table;
}
