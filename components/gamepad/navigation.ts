// How a gamepad works whatever is not a board: a dialog, the result card, a replay or a map.

/** The part of the page whose buttons a gamepad moves among. There is none while a board is in play. */
export function panelOnShow(): HTMLElement | null {
  const dialog = [...document.querySelectorAll<HTMLElement>('dialog[open]')].at(-1);
  const hasBoard = document.querySelector('[data-part="board"]') !== null;
  return dialog ?? document.querySelector<HTMLElement>(hasBoard ? '[data-card]' : 'main');
}

/** A direction moves the focus, A presses the button that has it, and B closes the panel. */
export function navigate(panel: HTMLElement, button: string): void {
  const controls = [...panel.querySelectorAll<HTMLElement>('button:enabled, a')].filter(
    (control) => control.offsetParent !== null && control.tabIndex >= 0,
  );
  const place = controls.indexOf(document.activeElement as HTMLElement);
  const step = /[←↑]/.test(button) ? -1 : /[→↓]/.test(button) ? 1 : 0;
  if (button === 'B') controls.findLast((control) => control.matches('[data-close]'))?.click();
  else if (button === 'A') controls[Math.max(place, 0)]?.click();
  else if (step) controls.at(place < 0 ? 0 : (place + step) % controls.length)?.focus();
}
