import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

/**
 * Runs a command, and ends this process too if it fails.
 * @param {string[]} words
 * @param {import('node:child_process').SpawnSyncOptions} [options]
 * @returns {void}
 */
export function run([command, ...args], options) {
  const { status, error } = spawnSync(command, args, {
    stdio: 'inherit',
    // Windows installs tools as .cmd files, which only a shell can start.
    shell: process.platform === 'win32',
    ...options,
    env: { ...process.env, NEXT_TELEMETRY_DISABLED: '1', ...options?.env },
  });
  if (error) console.error(`Could not run ${command}: ${error.message}`);
  if (status !== 0) process.exit(status ?? 1);
}

/** @returns {void} */
export function installIfMissing() {
  const { dependencies, devDependencies } = JSON.parse(readFileSync('package.json', 'utf8'));
  const packages = Object.keys({ ...dependencies, ...devDependencies });
  if (packages.every((name) => existsSync(`node_modules/${name}/package.json`))) return;
  run(['npm', 'ci', '--include=dev', '--no-audit', '--no-dry-run', '--no-global']);
}
