import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/**
 * @param {string} setting The environment variable that names the program outright.
 * @param {string[]} names What the program may be called on PATH.
 * @returns {string}
 */
function findProgram(setting, names) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const candidates = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  const path = process.env[setting] ?? candidates.find((candidate) => existsSync(candidate));
  if (!path) throw new Error(`No ${names[0]} on PATH. Install it, or set ${setting} to its path.`);
  return path;
}

const CHROMIUMS = ['chromium', 'chromium-browser', 'google-chrome'];

/** @returns {string} */
export function chromiumPath() {
  return findProgram('CHROMIUM_PATH', CHROMIUMS);
}

/**
 * For tests, which open hundreds of pages: the shell, if there is one, opens them sooner.
 * @returns {string}
 */
export function headlessPath() {
  return findProgram('CHROMIUM_PATH', ['chromium-headless-shell', ...CHROMIUMS]);
}

/** @returns {string} */
export function firefoxPath() {
  return findProgram('FIREFOX_PATH', ['firefox-esr', 'firefox']);
}

/** @returns {string} */
export function nginxPath() {
  return findProgram('NGINX_PATH', ['nginx']);
}
