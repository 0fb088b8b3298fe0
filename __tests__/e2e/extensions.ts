// What a browser's translator and Dark Reader do to a page.

/**
 * As Chrome does, swaps each text node for `<font>` elements, now and whenever one appears. The words
 * stay, so tests can still find them. A write to a node that has left the page is logged as an error.
 */
export const translate = (page) =>
  page.evaluate(() => {
    const lost = new MutationObserver((changes) =>
      changes.forEach(({ target }) => console.error(`Not shown once translated: ${target.data}`)),
    );
    function swap() {
      const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
      const texts = [];
      while (walker.nextNode()) texts.push(walker.currentNode);
      for (const text of texts) {
        const { parentElement: parent, data } = text;
        if (
          !data.trim() ||
          parent.closest('font, script, style, textarea, option, svg, [translate="no"]')
        )
          continue;
        const [outer, inner] = [0, 1].map(() => document.createElement('font'));
        outer.appendChild(inner).append(data);
        text.replaceWith(outer);
        lost.observe(text, { characterData: true });
      }
    }
    new MutationObserver(swap).observe(document.body, {
      childList: true,
      characterData: true,
      subtree: true,
    });
    swap();
  });

export const setDark = (page, isOn) =>
  page.evaluate((on) => (on ? DarkReader.enable({}) : DarkReader.disable()), isOn);

export async function darken(page) {
  await page.addScriptTag({ path: 'node_modules/darkreader/darkreader.js' });
  await page.evaluate(() => DarkReader.setFetchMethod(fetch.bind(window)));
  await setDark(page, true);
}

/** Of the vivid pixels of one screenshot, how many there are, and the share that the other has too. */
export const vividKept = (page, ...screenshots) =>
  page.evaluate(
    async (pictures) => {
      const [plain, dark] = await Promise.all(
        pictures.map(async (base64) => {
          const image = Object.assign(new Image(), { src: `data:image/png;base64,${base64}` });
          await image.decode();
          const context = new OffscreenCanvas(image.width, image.height).getContext('2d');
          context.drawImage(image, 0, 0);
          return context.getImageData(0, 0, image.width, image.height).data;
        }),
      );
      let [vivid, kept] = [0, 0];
      for (let at = 0; at < plain.length; at += 4) {
        const colour = plain.subarray(at, at + 3);
        if (Math.max(...colour) < 170 || Math.max(...colour) - Math.min(...colour) < 90) continue;
        vivid++;
        if (colour.every((value, channel) => Math.abs(value - dark[at + channel]) < 64)) kept++;
      }
      return { vivid, share: kept / vivid };
    },
    screenshots.map((png) => png.toString('base64')),
  );
