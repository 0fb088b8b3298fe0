// These break the policy on purpose, so they go without the fixture that forbids it.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from '@playwright/test';
import { filesIn } from '../../../scripts/files.mjs';
import { VIOLATION } from '../fixtures';
import { open } from '../helpers';
import { BUILDS } from '../sites';

/** Asks for an address in each way that a page can, and waits until every one has failed or come. */
const askEveryWay = (page, url) =>
  page.evaluate((address) => {
    const ending = (target) =>
      new Promise((done) => Object.assign(target, { onload: done, onerror: done }));
    const elements = [
      ['img', { src: address }],
      ['script', { src: address }],
      ['link', { rel: 'stylesheet', href: address }],
      ['iframe', { src: address }],
    ].map(([tag, given]) => Object.assign(document.createElement(tag), given));
    const endings = [...elements, new WebSocket(address.replace('http', 'ws'))].map(ending);
    document.body.append(...elements);
    return Promise.allSettled([fetch(address), ...endings]).then(({ length }) => length);
  }, url);

for (const [place, urlOf] of Object.entries({
  'on a host': (file) => `/${file}`,
  'in the portable folder': (file) => pathToFileURL(resolve(BUILDS.portable, file)).href,
})) {
  test(`${place}, the browser lets no page reach another host`, async ({ page }) => {
    let [reached, refused] = [0, 0];
    const other = createServer((_, response) => response.end(String(reached++)));
    await once(other.listen(0, '127.0.0.1'), 'listening');
    page.on('console', (message) => VIOLATION.test(message.text()) && refused++);

    const folder = place === 'on a host' ? 'out' : BUILDS.portable;
    const pages = filesIn(folder).filter((file) => file.endsWith('.html'));
    for (const file of pages) {
      await open(
        page,
        urlOf(file.replace(/(?<=^|\/)index\.html$/, place === 'on a host' ? '' : '$&')),
      );
      const before = refused;
      const ways = await askEveryWay(page, `http://127.0.0.1:${other.address().port}/`);
      await expect.poll(() => refused - before).toBeGreaterThanOrEqual(ways);
    }
    other.close();
    expect([pages.length > 7, reached]).toEqual([true, 0]);
  });
}
