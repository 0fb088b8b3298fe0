/** Where the focus goes when it has nowhere better: the result card, the board or the next blank. */
const HOME = 'main [role="grid"], main [data-next] input';

export function focusBoard(): void {
  if (document.querySelector('dialog[open]')) return;
  const home =
    document.querySelector<HTMLElement>('[data-card]') ?? document.querySelector<HTMLElement>(HOME);
  home?.focus({ preventScroll: true });
}

export function focusBoardIfNothingHasFocus(): void {
  if (document.activeElement === document.body) focusBoard();
}

/**
 * Call as a control is disabled or removed. If the focus was in it, then once the page has changed
 * the focus goes to an enabled button of its `data-focus-group`, or else to the board.
 */
export function handOverFocus(control: HTMLElement | null): void {
  if (!control?.contains(document.activeElement)) return;
  const group = control.closest('[data-focus-group]');
  queueMicrotask(() => {
    const active = document.activeElement;
    if (active !== document.body && !active?.matches(':disabled')) return;
    const heir = group?.isConnected && group.querySelector<HTMLElement>('button:enabled');
    if (heir) heir.focus({ preventScroll: true });
    else focusBoard();
  });
}

/** Shows the focus ring of a board on which a key was pressed. */
export function markKeyed({ target }: { target: EventTarget | null }): void {
  if (target instanceof HTMLElement && target.matches('[role="grid"]')) target.dataset.keyed = '';
}
