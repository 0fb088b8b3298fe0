import { useEffect } from 'react';

/**
 * Chromium takes a quick stroke for a fling even where nothing scrolls, and then spends the next tap
 * on stopping it. Cancelling the stroke's moves prevents that. A button's tap is left alone.
 */
function preventFling(event: TouchEvent): void {
  const place = (event.target as Element).closest('button, [data-touch-plays]');
  if (place?.hasAttribute('data-touch-plays') && event.cancelable) event.preventDefault();
}

export function useNoFling(): void {
  useEffect(() => {
    document.addEventListener('touchmove', preventFling, { passive: false });
    return () => document.removeEventListener('touchmove', preventFling);
  }, []);
}
