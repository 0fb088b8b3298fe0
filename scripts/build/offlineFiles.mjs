import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';

const LEFT_OUT = [
  // Error pages and a host's own settings are not served, and one refusal stops the worker installing.
  '{404,_not-found}{.*,/**}',
  '{_headers,_redirects,CNAME,sw.js}',
  // No page asks for data for prefetching or for the Pages Router, a worker's source, a link's preview or a notice.
  '**/__next.*',
  '**/*Manifest.js',
  '**/*.ts',
  'previews/**',
  'WORD-LIST-COPYRIGHT',
];

/** The host may edit this file without a new build, so its content is not checked. */
const SCORE = 'score.json';

/**
 * What the service worker keeps: every file that a page may ask for. Workbox checks a download
 * against its `integrity`, and without that would keep a stale page as if it were this build's.
 * @param {string} folder
 * @returns {Promise<import('workbox-build').ManifestEntry[]>}
 */
export async function offlineFilesIn(folder) {
  // Imported late, as it may only just have been installed.
  const { getManifest } = await import('workbox-build');
  const { manifestEntries = [], warnings } = await getManifest({
    globDirectory: folder,
    globPatterns: ['**'],
    globIgnores: LEFT_OUT,
    dontCacheBustURLsMatching: /^_next\/static\//,
  });
  warnings.forEach((warning) => console.warn(warning));
  return manifestEntries.map((entry) => {
    const hash = createHash('sha384').update(readFileSync(join(folder, entry.url)));
    return entry.url === SCORE ? entry : { ...entry, integrity: `sha384-${hash.digest('base64')}` };
  });
}
