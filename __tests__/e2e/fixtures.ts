import { test as base, expect } from '@playwright/test';

export { expect };

/** How Chromium logs whatever a page's policy has refused. No test may expect it. */
export const VIOLATION = /Content Security Policy/;

/** Every test also checks that the site logs no error, keeps its policy and contacts no other host. */
export const test = base.extend({
  /** Console errors that a test brings about on purpose. */
  expectedError: [null, { option: true }],
  // The service worker has tests of its own, and would hide requests from these.
  serviceWorkers: 'block',

  alerts: [
    async ({ context, expectedError }, use) => {
      const alerts = [];
      const faults = [];
      context.on('dialog', (dialog) => {
        alerts.push(dialog.message());
        void dialog.accept();
      });
      context.on('weberror', (error) => faults.push(error.error().message));
      context.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
      context.on('request', (request) => {
        const { protocol, hostname } = new URL(request.url());
        if (protocol.startsWith('http') && hostname !== '127.0.0.1') faults.push(request.url());
      });
      await use(alerts);
      const isExpected = (fault) => expectedError?.test(fault) && !VIOLATION.test(fault);
      expect(faults.filter((fault) => !isExpected(fault))).toEqual([]);
    },
    { auto: true },
  ],
});
