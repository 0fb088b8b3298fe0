import { PORTABLE } from '@/lib/site';
import { workerFromScript } from './portable';

export async function startWorker(): Promise<Worker> {
  return PORTABLE
    ? workerFromScript('solver')
    : new Worker(new URL('./solver.worker.ts', import.meta.url));
}
