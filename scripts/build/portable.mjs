// What turns a portable export into a folder that works by double-click.
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { filesIn } from '../files.mjs';

/**
 * @param {string} file
 * @param {string} script Runs before anything else in the page.
 * @returns {void}
 */
function prependScript(file, script) {
  writeFileSync(
    file,
    readFileSync(file, 'utf8').replace(
      /<meta charSet[^>]*>/,
      (tag) => `${tag}<script>${script}</script>`,
    ),
  );
}

/**
 * Firefox gives each file a storage of its own, which would split the tally. There every page hands
 * over to `index.html?page=NAME`, which writes that page in place of its own.
 * @param {string} folder
 * @returns {void}
 */
function shareOneStorage(folder) {
  const names = filesIn(folder).flatMap(
    (path) => /^(?!index)([a-z]+)\.html$/.exec(path)?.[1] ?? [],
  );
  const pages = names.map((name) => [name, readFileSync(join(folder, `${name}.html`), 'utf8')]);
  prependScript(
    join(folder, 'index.html'),
    // The open template swallows the rest of the dashboard.
    `{const page=new Map(${JSON.stringify(pages).replaceAll('<', '\\u003c')}).get(new URLSearchParams(location.search).get("page"));` +
      'if(page)document.write(page+"<template>")}',
  );
  for (const name of names) {
    prependScript(
      join(folder, `${name}.html`),
      `if(/Firefox/.test(navigator.userAgent))location.replace("index.html?page=${name}"+location.search.replace("?","&")+location.hash)`,
    );
  }
}

/**
 * @param {string} folder
 * @param {Record<string, string>} workers The source of each, by its name.
 * @returns {void}
 */
export function finishPortable(folder, workers) {
  for (const [name, source] of Object.entries(workers))
    writeFileSync(join(folder, `${name}.js`), `self.${name}Source = ${JSON.stringify(source)};\n`);
  // Nothing can be fetched from a folder, which leaves no use for Next's navigation data or these two.
  const data = filesIn(folder).filter((path) => path.endsWith('.txt'));
  const unused = new Set([
    ...data.map((path) => path.split('/')[0]),
    'manifest.webmanifest',
    'score.json',
  ]);
  unused.forEach((path) => rmSync(join(folder, path), { recursive: true }));
  shareOneStorage(folder);
}
