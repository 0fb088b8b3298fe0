/** Where the focus goes when it has nowhere better: the board, or a phrase's first blank. */
const HOME = 'main [role="grid"], main [role="group"] input';

export function focusBoard(): void {
  document.querySelector<HTMLElement>(HOME)?.focus({ preventScroll: true });
}

/**
 * Call as a control is disabled or removed. If it has the focus, the focus goes to the board
 * once the page has changed, rather than back to the top of the document.
 */
export function handOverFocus(control: HTMLElement | null): void {
  if (!control || control !== document.activeElement) return;
  queueMicrotask(() => {
    const active = document.activeElement;
    if (active === document.body || active?.matches(':disabled')) focusBoard();
  });
}
