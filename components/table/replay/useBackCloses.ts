import { useEffectEvent, useLayoutEffect } from 'react';

/**
 * Gives a screen an entry in the browser's history, so that Back closes it and does not leave the page.
 * Returns a function that closes it and takes that entry away.
 */
export function useBackCloses(close: () => void, isWanted: boolean): () => void {
  const onBack = useEffectEvent(close);
  // Before the paint, so that Back works as soon as the screen can be seen.
  useLayoutEffect(() => {
    if (!isWanted) return;
    if (!history.state?.replay)
      history.pushState({ deeper: history.state?.deeper, replay: true }, '');
    const address = location.href;
    function listen(event: PopStateEvent): void {
      if (event.state?.replay || location.href !== address) return;
      // The address is the same, so Next has nothing to do. It would reload an entry that it did not make.
      event.stopImmediatePropagation();
      onBack();
    }
    window.addEventListener('popstate', listen, { capture: true });
    return () => window.removeEventListener('popstate', listen, { capture: true });
  }, [isWanted]);

  return () => (history.state?.replay ? history.back() : close());
}
