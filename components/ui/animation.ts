export const prefersReducedMotion = (): boolean =>
  matchMedia('(prefers-reduced-motion: reduce)').matches;

/** Resolves when `work` does, or as soon as the tab is hidden, where nothing is drawn. */
function unlessHidden(work: Promise<unknown>): Promise<void> {
  return new Promise((resolve) => {
    const done = (): void => {
      document.removeEventListener('visibilitychange', done);
      resolve();
    };
    if (document.hidden) return done();
    document.addEventListener('visibilitychange', done);
    void work.then(done);
  });
}

/** Waits for the animations inside an element, however long the style sheet makes them. */
export function animationsEnded(element: Element): Promise<void> {
  const running = element.getAnimations({ subtree: true });
  const finite = running.filter(({ effect }) => effect?.getTiming().iterations !== Infinity);
  return unlessHidden(Promise.allSettled(finite.map(({ finished }) => finished)));
}

/** A frame's callbacks run before it is painted, so the second frame follows the first paint. */
export function painted(): Promise<void> {
  return unlessHidden(
    new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))),
  );
}
