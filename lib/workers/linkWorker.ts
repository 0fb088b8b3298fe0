import { PORTABLE } from '@/lib/site';
import { askable, type Asked } from './asking';
import type { LINK_WORK } from './linkWork';
import { workerFromScript } from './portable';

async function start(): Promise<Worker> {
  return PORTABLE
    ? workerFromScript('links')
    : new Worker(new URL('./links.worker.ts', import.meta.url));
}

export function startLinkWorker(): Asked<typeof LINK_WORK> {
  return askable(start());
}
