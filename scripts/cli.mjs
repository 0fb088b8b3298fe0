import { fileURLToPath } from 'node:url';
import { serve } from './server.mjs';

const site = fileURLToPath(new URL('../out', import.meta.url));
const port = process.env.PORT || '3000';

try {
  if (!/^\d+$/.test(port) || Number(port) > 65535) {
    throw new Error(`The port must be a number from 0 to 65535, not "${port}".`);
  }
  const { url } = await serve(site, Number(port), '127.0.0.1');
  console.log(`Arcado is at ${url}`);
} catch (error) {
  const { code, message } = /** @type {NodeJS.ErrnoException} */ (error);
  console.error(code === 'EADDRINUSE' ? `Port ${port} is in use. Set PORT to another.` : message);
  process.exitCode = 1;
}
