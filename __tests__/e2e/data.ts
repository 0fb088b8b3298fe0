import { expect } from './fixtures';
import { button, open } from './helpers';

export const importFile = (page, file) => page.locator('input[type="file"]').setInputFiles(file);

export async function importFacts(page, facts) {
  const buffer = Buffer.from(JSON.stringify({ app: 'arcado', version: 3, facts }));
  await open(page, '/settings/');
  await importFile(page, { name: 'wins.json', mimeType: 'application/json', buffer });
  await button(page, 'Add to my data').click();
  await expect(page.getByText(/^Imported/)).toBeVisible();
}

export async function exportFile(page) {
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    button(page, 'Export').click(),
  ]);
  return download.path();
}

export async function tallyAndStats(page) {
  await open(page, '/');
  await expect(page.getByText(/Games won: \d/)).toBeVisible();
  const dashboard = await page.getByRole('main').innerText();
  await open(page, '/stats/');
  await page.getByText('Rounds played').waitFor();
  return [dashboard, await page.getByRole('main').textContent()];
}
