import { act, render, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { Notices } from '@/components/frame/Notices';
import { eraseRecords } from '@/lib/stores/records';

jest.mock('next/navigation', () => ({ useSearchParams: () => null, useRouter: () => ({}) }));

// jsdom has no streams, and a link's packing has tests of its own.
jest.mock('@/lib/engine/packing', () => ({
  pack: async (numbers) => numbers.join('_'),
  unpack: async (text) => text.split('_').map(Number),
}));

export const user = userEvent.setup({ advanceTimers: jest.advanceTimersByTime, delay: null });
export const button = (name) => screen.getByRole('button', { name });
export const labels = () =>
  [...document.querySelectorAll('[role="gridcell"]')].map((cell) =>
    cell.getAttribute('aria-label'),
  );
export const cell = (index) => document.querySelectorAll('[role="gridcell"]')[index];
export const shows = (text) => expect(document.body.textContent).toMatch(text);
export const pass = (ms = 0) => act(() => jest.advanceTimersByTimeAsync(ms));

/** Opens a game's screen at an address, on a fake clock. */
export async function open(Screen, address = '') {
  history.replaceState(null, '', `/game/${address}`);
  const view = render(
    <>
      <Notices />
      <main>
        <Screen />
      </main>
    </>,
  );
  await pass();
  return view;
}

export async function press(keys) {
  document.querySelector('[role="grid"]')?.focus();
  await user.keyboard(keys);
  await pass();
}

export async function click(name) {
  await user.click(button(name));
  await pass();
}

/** Presses an item of the menu. */
export async function fromMenu(name) {
  await click('Menu');
  await click(name);
}

beforeEach(() => {
  jest.useFakeTimers({ now: new Date('2026-06-01T12:00:00') });
  window.alert = jest.fn();
  eraseRecords();
});
