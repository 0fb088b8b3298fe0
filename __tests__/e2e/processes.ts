import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';

/** For a program that cannot take any free port and say which. */
export async function freePort() {
  const server = createServer();
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** Starts a server, and resolves with the loopback address that it prints. */
export function startServer(command, args, options = {}) {
  const child = spawn(command, args, {
    ...options,
    detached: true,
  });
  const stop = () => process.kill(-child.pid);
  return new Promise((resolve, reject) => {
    let output = '';
    for (const stream of [child.stdout, child.stderr]) {
      stream.on('data', (text) => {
        output += text;
        const url = output.match(/http:\/\/127\.0\.0\.1:\d+/)?.[0];
        if (url) resolve({ url, stop });
      });
    }
    child.on('close', () => reject(new Error(output)));
  });
}
