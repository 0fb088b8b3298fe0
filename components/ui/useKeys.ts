import { useEffect, useEffectEvent } from 'react';
import type { Direction } from '@/lib/engine/grid';

export const ARROWS: Readonly<Record<string, Direction | undefined>> = {
  ArrowUp: 'up',
  ArrowDown: 'down',
  ArrowLeft: 'left',
  ArrowRight: 'right',
};

export function isOnBoard({ target }: KeyboardEvent): boolean {
  return target instanceof Element && target.matches('[role="grid"]');
}

/** Fields, dialogs and the frame keep all their keys; buttons keep the two that press them. */
export function belongsToControl({ target, key }: KeyboardEvent): boolean {
  if (!(target instanceof Element)) return false;
  if (target.closest('input, textarea, select, dialog, header, footer')) return true;
  return (key === ' ' || key === 'Enter') && target.closest('button, a') !== null;
}

/**
 * Hears the keys that are meant for the game. The browser keeps its shortcuts.
 * @param onKey Says whether it used the key, which then does not scroll the page.
 */
export function useKeys(onKey: (event: KeyboardEvent) => boolean): void {
  const listen = useEffectEvent((event: KeyboardEvent) => {
    if (event.altKey || event.ctrlKey || event.metaKey || belongsToControl(event)) return;
    const scrollsBoardAway = (event.key === ' ' || event.key in ARROWS) && isOnBoard(event);
    if (onKey(event) || scrollsBoardAway) event.preventDefault();
  });
  useEffect(() => {
    window.addEventListener('keydown', listen);
    return () => window.removeEventListener('keydown', listen);
  }, []);
}
