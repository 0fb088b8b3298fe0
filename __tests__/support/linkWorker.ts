import { LINK_WORK } from '@/lib/workers/linkWork';

/** Stands in for the links' worker, and answers on this thread. */
export const startLinkWorker = () => ({
  ask: (name, ...given) => LINK_WORK[name](...given),
  stop() {},
});
