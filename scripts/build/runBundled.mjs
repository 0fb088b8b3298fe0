// Runs a benchmark bundled, as the site's code is. Under tsx, whose imports are getters, a search is several times slower.
import { pathToFileURL } from 'node:url';
import { installIfMissing } from './tools.mjs';

installIfMissing();
// Imported late, as it may only just have been installed.
const { build } = await import('esbuild');
const outfile = 'test-builds/bench.cjs';
await build({ entryPoints: process.argv.splice(2, 1), bundle: true, platform: 'node', outfile });
await import(pathToFileURL(outfile).href);
