import { mkdirSync, writeFileSync } from 'node:fs';
import { run } from '../build/tools.mjs';

/** Inside the project, so that it is built by the project's own Next. */
const FOLDER = 'test-builds/empty-next';

/** Builds the emptiest page that Next can export, and returns its folder. */
export function buildEmptyNext(): string {
  const files = {
    'next.config.js': "module.exports = { output: 'export' };",
    'app/layout.js':
      'export default function Layout({ children }) { return <html><body>{children}</body></html>; }',
    'app/page.js': 'export default function Page() { return <p>Empty</p>; }',
  };
  mkdirSync(`${FOLDER}/app`, { recursive: true });
  for (const [name, text] of Object.entries(files)) writeFileSync(`${FOLDER}/${name}`, text);
  run(['next', 'build', FOLDER], { stdio: ['ignore', 'ignore', 'inherit'] });
  return `${FOLDER}/out`;
}
