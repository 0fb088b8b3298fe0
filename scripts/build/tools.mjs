import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

/**
 * @param {string} folder
 * @returns {{ name: string, bin?: string | Record<string, string>, dependencies?: object, devDependencies?: object }}
 */
const packageIn = (folder) => JSON.parse(readFileSync(`${folder}/package.json`, 'utf8'));

/** @returns {string[]} */
function dependencyFolders() {
  const { dependencies, devDependencies } = packageIn('.');
  return Object.keys({ ...dependencies, ...devDependencies }).map((name) => `node_modules/${name}`);
}

/**
 * The script behind a command. Windows installs commands as .cmd files, which need a shell, and a
 * shell would split an argument at its spaces.
 * @param {string} command
 * @returns {string | undefined}
 */
function scriptOf(command) {
  if (command === 'npm') return process.env.npm_execpath;
  for (const folder of dependencyFolders()) {
    const { name, bin } = packageIn(folder);
    const script = (typeof bin === 'string' ? { [name]: bin } : bin)?.[command];
    if (script) return `${folder}/${script}`;
  }
}

/**
 * Runs npm or a dependency's command, and ends this process too if it fails.
 * @param {string[]} words
 * @param {import('node:child_process').SpawnSyncOptions} [options]
 * @returns {void}
 */
export function run([command, ...args], options) {
  const script = scriptOf(command);
  if (!script) throw new Error(`Could not find ${command}. Start this with "npm run".`);
  const { status, error } = spawnSync(process.execPath, [script, ...args], {
    stdio: 'inherit',
    ...options,
    env: { ...process.env, NEXT_TELEMETRY_DISABLED: '1', ...options?.env },
  });
  if (error) console.error(`Could not run ${command}: ${error.message}`);
  if (status !== 0) process.exit(status ?? 1);
}

/** @returns {void} */
export function installIfMissing() {
  if (dependencyFolders().every((folder) => existsSync(`${folder}/package.json`))) return;
  run(['npm', 'ci', '--include=dev', '--no-audit', '--no-dry-run', '--no-global']);
}
