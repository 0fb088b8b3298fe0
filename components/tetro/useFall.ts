import { useEffect, useEffectEvent } from 'react';

/**
 * Gravity's one timer. It starts afresh only when `beat` changes, so steering never delays a fall.
 * @param every Milliseconds between falls, or null while nothing falls.
 */
export function useFall(every: number | null, beat: number | string, onFall: () => void): void {
  const fall = useEffectEvent(onFall);
  useEffect(() => {
    if (every === null) return;
    const timer = setInterval(fall, every);
    return () => clearInterval(timer);
  }, [every, beat]);
}
