// Runs one of the project's tools, first installing the dependencies if any is missing.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

/**
 * @param {string[]} words
 * @returns {void}
 */
function run([command, ...args]) {
  const { status, error } = spawnSync(command, args, {
    stdio: 'inherit',
    // Windows installs tools as .cmd files, which only a shell can start.
    shell: process.platform === 'win32',
    env: { ...process.env, NEXT_TELEMETRY_DISABLED: '1' },
  });
  if (error) console.error(`Could not run ${command}: ${error.message}`);
  if (status !== 0) process.exit(status ?? 1);
}

const { dependencies, devDependencies } = JSON.parse(readFileSync('package.json', 'utf8'));
const packages = Object.keys({ ...dependencies, ...devDependencies });
if (!packages.every((name) => existsSync(`node_modules/${name}/package.json`))) {
  run(['npm', 'ci', '--include=dev', '--no-audit']);
}
run(process.argv.slice(2));
