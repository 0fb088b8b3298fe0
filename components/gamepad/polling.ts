// A browser sends no event for a gamepad's buttons. They are read at each frame and sent on as key
// events, so that every level, and the dialog that rebinds them, handles them as it handles keys.
import { focusBoard } from '@/components/ui/focus';
import { GAMEPAD } from '@/components/ui/keys';
import { heldOn } from './buttons';
import { navigate, panelOnShow } from './navigation';

/** For this long after a result card appears, a press was meant for the round that has just ended. */
const CARD_DELAY_MS = 600;

/** Says whether the page left the key unused. */
function sendKey(type: 'keydown' | 'keyup', button: string): boolean {
  const key = GAMEPAD + button;
  return (document.activeElement ?? document.body).dispatchEvent(
    new KeyboardEvent(type, { key, code: key, bubbles: true, cancelable: true }),
  );
}

function press(button: string, panel: HTMLElement | null): void {
  if (!panel?.contains(document.activeElement)) focusBoard();
  if (sendKey('keydown', button) && panel) navigate(panel, button);
}

/** Reads every gamepad that has the standard mapping, for as long as any is plugged in. */
export function pollGamepads(signal: AbortSignal): void {
  let held: string[] = [];
  let frame = 0;
  let timeWithoutCard = 0;

  function read(time: number): void {
    const gamepads = navigator.getGamepads().filter((one) => one?.mapping === 'standard');
    const before = held;
    held = [...new Set(gamepads.flatMap((gamepad) => heldOn(gamepad!, before)))];
    const panel = panelOnShow();
    const isCard = panel?.matches('[data-card]');
    if (!isCard) timeWithoutCard = time;

    for (const button of before) if (!held.includes(button)) sendKey('keyup', button);
    if (!isCard || time - timeWithoutCard > CARD_DELAY_MS)
      for (const button of held) if (!before.includes(button)) press(button, panel);

    document.documentElement.toggleAttribute('data-gamepad', gamepads.length > 0);
    if (gamepads.length > 0) frame = requestAnimationFrame(read);
  }

  function start(): void {
    cancelAnimationFrame(frame);
    frame = requestAnimationFrame(read);
  }

  window.addEventListener('gamepadconnected', start, { signal });
  signal.addEventListener('abort', () => cancelAnimationFrame(frame));
  start();
}
