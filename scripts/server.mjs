import compression from '@polka/compression';
import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { join } from 'node:path';
import sirv from 'sirv';

/**
 * @param {import('node:http').ServerResponse} response
 * @param {string} path
 * @returns {void}
 */
function setHeaders(response, path) {
  // These files carry a hash of their content in their name, so they never change.
  const hashed = path.includes('/_next/static/');
  response.setHeader('Cache-Control', hashed ? 'public, max-age=31536000, immutable' : 'no-cache');
}

/**
 * The compressor takes any encoding that is named, even with `q=0`, which refuses it.
 * @param {string} [accepted]
 * @returns {string}
 */
function withoutRefused(accepted = '') {
  return accepted
    .split(',')
    .filter((encoding) => !/;\s*q=0(\.0*)?\s*$/i.test(encoding))
    .join();
}

/**
 * Serves the files of one folder, compressed.
 * @param {string} folder
 * @param {number} port 0 takes any free port.
 * @param {string} host
 * @param {string} [base] The path, such as `/arcade`, under which the folder appears.
 * @returns {Promise<{ server: import('node:http').Server, url: string }>}
 */
export async function serve(folder, port, host, base = '') {
  const compress = compression({ brotli: true, level: 6 });
  // `dev` looks at the disk on each request, so a rebuild needs no restart.
  const files = sirv(folder, { dev: true, etag: true, setHeaders });

  const server = createServer((request, response) => {
    response.setHeader('X-Content-Type-Options', 'nosniff');
    if (request.method !== 'GET' && request.method !== 'HEAD')
      return void response.writeHead(405, { Allow: 'GET, HEAD' }).end();
    request.headers['accept-encoding'] = withoutRefused(request.headers['accept-encoding']);
    // Nothing here is large enough for ranges, and sirv throws on a backward one.
    delete request.headers.range;
    if (request.url?.startsWith(base))
      request.url = request.url.slice(base.length).replace(/^\/?/, '/');
    response.setHeader('Vary', 'Accept-Encoding');
    compress(request, response, () =>
      files(request, response, async () => {
        const page = await readFile(join(folder, '404.html')).catch(() => 'Not found');
        response.writeHead(404, { 'Content-Type': 'text/html;charset=utf-8' });
        response.end(page);
      }),
    );
  });
  await once(server.listen(port, host), 'listening');

  const address = /** @type {import('node:net').AddressInfo} */ (server.address());
  return {
    server,
    url: `http://${host.includes(':') ? `[${host}]` : host}:${address.port}${base}/`,
  };
}
