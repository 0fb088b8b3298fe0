import { useEffectEvent, useLayoutEffect } from 'react';
import { markKeyed } from './focus';
import { buttonOf, commandFor, type Input } from './keys';

/**
 * Dialogs keep all their keys, fields keep all but Escape, and buttons and links keep the two that press them.
 * The result card keeps a gamepad's buttons.
 */
function belongsToControl({ target, key }: KeyboardEvent): boolean {
  if (!(target instanceof Element)) return false;
  if (target.closest('dialog')) return true;
  if (target.closest('input, textarea, select')) return key !== 'Escape';
  if (buttonOf({ key }) && target.closest('[data-card]')) return true;
  return (key === ' ' || key === 'Enter') && target.closest('button, a') !== null;
}

/** Stops a key that has been used, which spares React two walks of its tree to look for a handler. */
function consume(event: KeyboardEvent): void {
  event.stopPropagation();
  markKeyed(event);
}

/**
 * Hears a table's keys and gamepad buttons wherever the focus is, unless a control has a use for them.
 * @param onPress Says whether it used the key, which the browser then does not get.
 */
export function useInputs<Command extends string>(
  inputs: readonly Input<Command>[],
  onPress: (command: Command, event: KeyboardEvent) => boolean,
  onRelease?: (command: Command, moment: number) => void,
): void {
  const commandOf = useEffectEvent((event: KeyboardEvent) => commandFor(inputs, event));
  const press = useEffectEvent(onPress);
  const release = useEffectEvent((command: Command, moment: number) =>
    onRelease?.(command, moment),
  );

  // Before the paint, so that a board that can be seen loses no key.
  useLayoutEffect(() => {
    // By the key's place, as its name may change while it is down.
    const held = new Map<string, Command>();
    const listening = new AbortController();
    const { signal } = listening;

    function onKeyDown(event: KeyboardEvent): void {
      // A Mac sends no `keyup` for a key that is let go while ⌘ is down.
      if (event.key === 'Meta') releaseAll(event);
      const command = !belongsToControl(event) && commandOf(event);
      if (!command) return;
      held.set(event.code, command);
      if (!press(command, event)) return;
      event.preventDefault();
      consume(event);
    }

    function onKeyUp(event: KeyboardEvent): void {
      const command = held.get(event.code);
      if (!command) return;
      held.delete(event.code);
      // Another key of the same input may still be down.
      if (![...held.values()].includes(command)) release(command, event.timeStamp);
      consume(event);
    }

    function releaseAll({ timeStamp }: Event): void {
      for (const command of held.values()) release(command, timeStamp);
      held.clear();
    }

    window.addEventListener('keydown', onKeyDown, { signal, capture: true });
    window.addEventListener('keyup', onKeyUp, { signal, capture: true });
    // A page does not hear of a key that is let go in another window or tab.
    window.addEventListener('blur', releaseAll, { signal });
    document.addEventListener('visibilitychange', releaseAll, { signal });
    return () => listening.abort();
  }, []);
}
