import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { filesIn } from '../files.mjs';

/** As minified: `levels:{classic:a,sprint:async()=>(await b.A(123)).sprint}`. */
const LEVELS = /\blevels:\{([^}]+)\}/;
const LOADER = /(\w+):async\(\)=>\(await [\w$]+\.A\((\d+)\)/g;

/**
 * The files of each level that a page's scripts load when it is asked for.
 * @param {string} scripts
 * @returns {Record<string, string[]>}
 */
function filesOfLevels(scripts) {
  const loaders = [...(LEVELS.exec(scripts)?.[1] ?? '').matchAll(LOADER)];
  return Object.fromEntries(
    loaders.map(([, level, id]) => {
      const files = new RegExp(`\\b${id},[^[]+Promise\\.all\\((\\[.+?\\])`).exec(scripts)?.[1];
      return [level, JSON.parse(files ?? '[]')];
    }),
  );
}

/**
 * Has each game's page ask for the level that its address names along with its own scripts, where it
 * would otherwise ask only once React had started. An end-to-end test notices if Next's output changes.
 * @param {string} folder
 * @returns {void}
 */
export function addLevelPreloads(folder) {
  /** @type {(path: string) => string} */
  const read = (path) => readFileSync(join(folder, path), 'utf8');
  for (const path of filesIn(folder).filter((file) => file.endsWith('/index.html'))) {
    const page = read(path);
    const scripts = [...page.matchAll(/<script src="([^"]*\/)(_next\/[^"]+)"/g)];
    const levels = filesOfLevels(scripts.map(([, , script]) => read(script)).join());
    if (Object.keys(levels).length === 0) continue;
    const files = `new Map(${JSON.stringify(Object.entries(levels))}).get(/level=(\\w+)/.exec(location)?.[1])??[]`;
    const link = `{rel:"preload",as:f.endsWith(".js")?"script":"style",href:"${scripts[0][1]}_next/"+f}`;
    const script = `for(const f of ${files})document.head.append(Object.assign(document.createElement("link"),${link}))`;
    writeFileSync(join(folder, path), page.replace('</head>', `<script>${script}</script></head>`));
  }
}
