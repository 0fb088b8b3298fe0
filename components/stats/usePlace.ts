// Keeps where the player was on a page in its entry of the browser's history, for Back to return to.
import { useLayoutEffect, useState } from 'react';

function remember(name: string, value: unknown): void {
  history.replaceState({ ...history.state, [name]: value }, '');
}

/** Like `useState`, for a component that is not prerendered. */
export function useRemembered<T>(name: string, usual: T): [T, (value: T) => void] {
  const [value, setValue] = useState<T>(() => history.state?.[name] ?? usual);
  return [
    value,
    (next) => {
      remember(name, next);
      setValue(next);
    },
  ];
}

/** The browser restores the scroll position too early for content that is read from the archive. */
export function useRememberedScroll(): void {
  useLayoutEffect(() => {
    if (history.state?.scrollY) window.scrollTo(0, history.state.scrollY);
    const onClick = ({ target }: Event): unknown =>
      (target as Element).closest('a') && remember('scrollY', window.scrollY);
    document.addEventListener('click', onClick, true);
    return () => document.removeEventListener('click', onClick, true);
  }, []);
}
