// npm runs this when it packs the project or installs it from git, and the site must be built then.
// It also runs it on a plain install inside a checkout, where nobody wants to wait for a build.
import { realpathSync } from 'node:fs';
import { sep } from 'node:path';
import { run } from './tools.mjs';

const { npm_command: command, INIT_CWD: calledFrom = '.' } = process.env;
const inCheckout = (realpathSync(calledFrom) + sep).startsWith(realpathSync('.') + sep);

if (command === 'pack' || command === 'publish' || !inCheckout) {
  // The package is served from the root. Standard output is left to `npm pack`, which names its file there.
  run(['npm', 'run', 'build'], {
    stdio: ['ignore', 2, 2],
    env: { ...process.env, BASE_PATH: '', OUT_DIR: '' },
  });
}
