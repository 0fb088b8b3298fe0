import { assetUrl } from '@/lib/site';

const urls = new Map<string, string>();

/** Under file:// no worker starts from an address, so that site ships each as text in a plain script. */
export async function workerFromScript(
  name: 'solver' | 'reviewer' | 'puzzler' | 'links',
): Promise<Worker> {
  if (!urls.has(name)) {
    await new Promise((onload, onerror) => {
      const src = assetUrl(`${name}.js`);
      document.head.append(
        Object.assign(document.createElement('script'), { onload, onerror, src }),
      );
    });
    const source = (self as unknown as Record<string, string>)[`${name}Source`];
    urls.set(name, URL.createObjectURL(new Blob([source], { type: 'text/javascript' })));
  }
  return new Worker(urls.get(name)!);
}
