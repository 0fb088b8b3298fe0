import { useEffectEvent, useLayoutEffect } from 'react';
import { markKeyed } from './focus';
import { commandFor, type Input } from './keys';

/** Fields and dialogs keep all their keys; buttons and links keep the two that press them. */
function belongsToControl({ target, key }: KeyboardEvent): boolean {
  if (!(target instanceof Element)) return false;
  if (target.closest('input, textarea, select, dialog')) return true;
  return (key === ' ' || key === 'Enter') && target.closest('button, a') !== null;
}

/** A key that has been used goes no further, as React would walk its tree for it twice to no end. */
function keep(event: KeyboardEvent): void {
  event.stopPropagation();
  markKeyed(event);
}

/**
 * Hears a table's keys wherever the focus is, unless a control has a use for them.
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
      const command = !belongsToControl(event) && commandOf(event);
      if (!command || !press(command, event)) return;
      event.preventDefault();
      keep(event);
      held.set(event.code, command);
    }

    function onKeyUp(event: KeyboardEvent): void {
      const command = held.get(event.code);
      if (!command) return;
      held.delete(event.code);
      release(command, event.timeStamp);
      keep(event);
    }

    window.addEventListener('keydown', onKeyDown, { signal, capture: true });
    window.addEventListener('keyup', onKeyUp, { signal, capture: true });
    return () => listening.abort();
  }, []);
}
