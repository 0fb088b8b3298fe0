import { assetUrl, PORTABLE } from '@/lib/site';

let portableUrl: string | undefined;

/** Under file:// no worker starts from an address, so that site ships it as text in a plain script. */
export async function startWorker(): Promise<Worker> {
  if (!PORTABLE) return new Worker(new URL('./worker.ts', import.meta.url));
  if (!portableUrl) {
    await new Promise((onload, onerror) => {
      const src = assetUrl('solver.js');
      document.head.append(
        Object.assign(document.createElement('script'), { onload, onerror, src }),
      );
    });
    const { solverSource } = self as unknown as { solverSource: string };
    portableUrl ??= URL.createObjectURL(new Blob([solverSource], { type: 'text/javascript' }));
  }
  return new Worker(portableUrl);
}
