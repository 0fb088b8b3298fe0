import axe from 'axe-core';
import { stillness } from './devices';
import { expect } from './fixtures';

export async function expectAccessible(page) {
  await stillness(page);
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run({ resultTypes: ['violations'] }));
  const found = violations.flatMap(({ id, nodes }) =>
    nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`),
  );
  expect(found, page.url()).toEqual([]);
}
