import { spawn } from 'node:child_process';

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
