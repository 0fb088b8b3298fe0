// Drives Debian's WebKit by the WebDriver protocol: Playwright can drive only a build of its own.
import { spawn } from 'node:child_process';
import { expect } from '@playwright/test';
import { freePort } from './processes';

const KEYS = {
  left: '\ue012',
  up: '\ue013',
  right: '\ue014',
  down: '\ue015',
  start: '\ue007',
  drop: '\ue00d',
};

export async function launchWebKit() {
  const port = await freePort();
  const driver = spawn(
    'xvfb-run',
    ['-a', '-s', '-screen 0 1280x1024x24', 'WebKitWebDriver', `--port=${port}`],
    {
      detached: true,
      stdio: 'ignore',
    },
  );
  async function ask(path, body, method = body ? 'POST' : 'GET') {
    const reply = await fetch(`http://127.0.0.1:${port}${path}`, {
      method,
      body: JSON.stringify(body),
    });
    const { value } = await reply.json();
    if (!reply.ok) throw new Error(`${path}: ${value.error}. ${value.message}`);
    return value;
  }

  let session;
  try {
    await expect.poll(() => ask('/status').catch(String)).toMatchObject({ ready: true });
    const alwaysMatch = { unhandledPromptBehavior: 'ignore', timeouts: { implicit: 15_000 } };
    session = `/session/${(await ask('/session', { capabilities: { alwaysMatch } })).sessionId}`;
  } catch (error) {
    process.kill(-driver.pid);
    throw error;
  }
  const call = (path, body) => ask(session + path, body);
  await call('/window/rect', { width: 1200, height: 900 });

  const run = (work, ...args) =>
    call('/execute/sync', { script: `return (${work})(...arguments)`, args });
  async function find(value, using = 'css selector') {
    return `/element/${Object.values(await call('/element', { using, value }))[0]}`;
  }
  function findButton(name) {
    const named = `[normalize-space()="${name}" or @aria-label="${name}"][not(@disabled)]`;
    return find(`//*[self::button or self::a]${named}`, 'xpath');
  }

  return {
    run,
    async open(url) {
      await call('/url', { url });
      await expect.poll(() => run(() => !document.querySelector('[data-pending]'))).toBe(true);
    },
    shows: (pattern) => expect.poll(() => run(() => document.body.textContent)).toMatch(pattern),
    waitForButton: findButton,
    click: async (name) => call(`${await findButton(name)}/click`, {}),
    clickCell: async (cell) =>
      call(`${await find(`(//*[@role="gridcell"])[${cell + 1}]`, 'xpath')}/click`, {}),
    type: async (selector, text) => call(`${await find(selector)}/value`, { text }),
    /** Presses keys wherever the focus is: letters, or the names of actions. */
    press(keys) {
      const actions = keys.flatMap((key) =>
        ['keyDown', 'keyUp'].map((type) => ({ type, value: KEYS[key] ?? key })),
      );
      return call('/actions', { actions: [{ type: 'key', id: 'keyboard', actions }] });
    },
    async acceptAlert(text) {
      await expect.poll(() => call('/alert/text').catch(String)).toBe(text);
      await call('/alert/accept', {});
    },
    close: () => ask(session, undefined, 'DELETE').finally(() => process.kill(-driver.pid)),
  };
}
