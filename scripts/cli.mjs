#!/usr/bin/env node
import { cpSync, existsSync, lstatSync, readFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { filesIn } from './files.mjs';
import { serve } from './server.mjs';

const ROOT = fileURLToPath(new URL('..', import.meta.url));
// An installed package cannot be built again, so any OUT_DIR around it is another program's.
const isCheckout = existsSync(join(ROOT, 'scripts/build'));
const SITE = resolve(ROOT, (isCheckout && process.env.OUT_DIR) || 'out');

const HELP = `Usage:
  arcado [--port N] [--host ADDRESS]   Serve the arcade
  arcado export DIR                    Copy the static site into DIR, overwriting nothing

Options:
  --port N          The port: PORT, or else 3000. 0 takes any free one
  --host ADDRESS    The address to listen on: 127.0.0.1, for this machine only
  --help            Show this`;

/**
 * @param {string} port
 * @param {string} host
 * @returns {Promise<void>}
 */
async function start(port, host) {
  if (!/^\d+$/.test(port) || Number(port) > 65535) {
    throw new Error(`The port must be a number from 0 to 65535, not "${port}".`);
  }
  if (!host) throw new Error('--host needs an address, such as 0.0.0.0.');
  // A site built for a sub-path says so in the addresses of its scripts.
  const base = /src="([^"]*)\/_next\//.exec(readFileSync(join(SITE, 'index.html'), 'utf8'))?.[1];
  const { url } = await serve(SITE, Number(port), host, base).catch((error) => {
    throw new Error(
      error.code === 'EADDRINUSE'
        ? `Port ${port} is in use. Choose another with PORT or --port.`
        : `Cannot listen on ${host}, port ${port} (${error.code}).`,
    );
  });
  console.log(`Arcado is at ${url}`);
}

/**
 * Whether a file, or anything but a folder where one of its folders should be, is in the way.
 * @param {string} folder
 * @param {string} path
 * @returns {boolean}
 */
function isTaken(folder, path) {
  for (let above = dirname(path); above !== '.'; above = dirname(above)) {
    if (existsSync(join(folder, above)) && !lstatSync(join(folder, above)).isDirectory())
      return true;
  }
  return lstatSync(join(folder, path), { throwIfNoEntry: false }) !== undefined;
}

/**
 * @param {string} folder
 * @returns {void}
 */
function exportTo(folder) {
  if (existsSync(folder) && !existsSync(`${folder}/`))
    throw new Error(`${folder} is not a folder.`);
  const files = filesIn(SITE);
  const taken = files.find((path) => isTaken(folder, path));
  if (taken) throw new Error(`${join(folder, taken)} is already there, so nothing was copied.`);
  cpSync(SITE, folder, { recursive: true, force: false, errorOnExist: true });
  console.log(`Copied ${files.length} files to ${folder}`);
}

try {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      port: { type: 'string' },
      host: { type: 'string' },
      help: { type: 'boolean', short: 'h' },
    },
  });
  const [command, folder, ...extra] = positionals;
  if (values.help) console.log(HELP);
  else if (!existsSync(SITE)) throw new Error('The site has not been built. Run "npm run build".');
  else if (!command)
    await start(values.port ?? (process.env.PORT || '3000'), values.host ?? '127.0.0.1');
  else if (command === 'export' && folder && extra.length === 0) exportTo(folder);
  else throw new Error(`Cannot do "${positionals.join(' ')}".\n\n${HELP}`);
} catch (error) {
  console.error(/** @type {Error} */ (error).message);
  process.exitCode = 1;
}
