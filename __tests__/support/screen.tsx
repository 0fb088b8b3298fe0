import { act, render, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { Notices } from '@/components/frame/Notices';
import { PlayerProvider } from '@/components/player/PlayerProvider';
import { useNotices } from '@/lib/page/notices';
import { openBrowser } from '@/lib/player/db/browser';
import { FIRST_PLAYER, openPlayer } from '@/lib/player/player';

jest.mock('next/navigation', () => ({ useSearchParams: () => null }));

export const user = userEvent.setup({ advanceTimers: jest.advanceTimersByTime, delay: null });
export const button = (name) => screen.getByRole('button', { name });
export const labels = () =>
  [...document.querySelectorAll('[role="gridcell"]')].map((cell) =>
    cell.getAttribute('aria-label'),
  );
export const cell = (index) => document.querySelectorAll('[role="gridcell"]')[index];
export const shows = (text) => expect(document.body.textContent).toMatch(text);
export const pass = (ms = 0) => act(() => jest.advanceTimersByTimeAsync(ms));

/** The stored data, as another tab would read it. These tests have no IndexedDB. */
export const storedPlayer = () =>
  openPlayer(
    openBrowser(window, () => {}),
    FIRST_PLAYER,
  );
export const storedResults = () =>
  storedPlayer()
    .all('round')
    .filter(({ outcome }) => outcome !== 'unfinished');

/** Opens a game's screen at an address, on a fake clock. */
export async function open(Screen, address = '') {
  history.replaceState(null, '', `/game/${address}`);
  const view = render(
    <PlayerProvider>
      <Notices />
      <main>
        <Screen />
      </main>
    </PlayerProvider>,
  );
  await pass();
  return view;
}

export const arrows = (moves) =>
  moves.map((move) => `{Arrow${move[0].toUpperCase()}${move.slice(1)}}`).join('');

/** Lets a series of timed steps run, each of which waits for the render of the last. */
export async function passUntil(text) {
  for (let step = 0; step < 200 && !text.test(document.body.textContent); step++) await pass(300);
  shows(text);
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

export async function closeDialogs() {
  act(() => screen.getAllByRole('dialog')[0].close());
  await pass();
}

beforeEach(() => {
  jest.useFakeTimers({ now: new Date('2026-06-01T12:00:00') });
  window.alert = jest.fn();
  localStorage.clear();
  sessionStorage.clear();
  useNotices.setState({}, true);
});
