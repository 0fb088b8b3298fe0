/** Where the focus goes when it has nowhere better: the board, or the blank to fill next. */
const HOME = 'main [role="grid"], main [data-next] input';

export function focusBoard(): void {
  document.querySelector<HTMLElement>(HOME)?.focus({ preventScroll: true });
}

/**
 * Call as a control is disabled or removed. If it has the focus, then once the page has changed
 * the focus goes to an enabled button of its `data-focus-group`, or else to the board.
 */
export function handOverFocus(control: HTMLElement | null): void {
  if (!control || control !== document.activeElement) return;
  const group = control.closest('[data-focus-group]');
  queueMicrotask(() => {
    const active = document.activeElement;
    if (active !== document.body && !active?.matches(':disabled')) return;
    const heir = group?.isConnected && group.querySelector<HTMLElement>('button:enabled');
    if (heir) heir.focus({ preventScroll: true });
    else focusBoard();
  });
}
