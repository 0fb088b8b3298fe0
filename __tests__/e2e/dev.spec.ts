import { once } from 'node:events';
import { createServer } from 'node:http';
import { expect, test } from './fixtures';
import { board, cell, expectTally, open, winBlanko } from './helpers';
import { startServer } from './processes';
import { ROUTES } from './routes';

test.use({ serviceWorkers: 'allow' });

test('under next dev, with a score address set: no error, one alert, one win, one timer', async ({
  page,
  alerts,
}) => {
  test.setTimeout(300_000);
  const scores = createServer((_, response) =>
    response.setHeader('Access-Control-Allow-Origin', '*').end('{"score":40}'),
  );
  await once(scores.listen(0, '127.0.0.1'), 'listening');
  const { url, stop } = await startServer('npx', ['next', 'dev', '-H', '127.0.0.1', '-p', '0'], {
    env: {
      ...process.env,
      NEXT_TELEMETRY_DISABLED: '1',
      NEXT_PUBLIC_SCORE_URL: `http://127.0.0.1:${scores.address().port}/score.json`,
    },
  });
  try {
    for (const route of ROUTES.filter((one) => !one.includes('?'))) await open(page, url + route);
    await winBlanko(page, alerts, url);
    await open(page, url);
    await expectTally(page, 41);
    expect(alerts).toEqual(['Correct!']);
    expect(await page.evaluate(() => navigator.serviceWorker.getRegistrations())).toEqual([]);

    await page.clock.install();
    await open(page, `${url}/tetro/`);
    await page.clock.pauseAt(Date.now() + 60_000);
    await board(page).click();
    await page.clock.runFor(1000);
    await expect(cell(page, 10)).toHaveAccessibleName('falling');
    await expect(cell(page, 0)).toHaveAccessibleName('empty');
  } finally {
    stop();
    scores.close();
  }
});
