// The links' worker, which replays rounds to check or to pack them. Each question comes with a port for its answer.
import type { Question } from './asking';
import { LINK_WORK } from './linkWork';

self.onmessage = ({ data: { name, given }, ports: [port] }: MessageEvent<Question>) => {
  const work = LINK_WORK[name as keyof typeof LINK_WORK];
  Reflect.apply(work, undefined, given).then(
    (done: unknown) => port.postMessage(done),
    reportError,
  );
};
