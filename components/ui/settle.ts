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

/** Waits for the CSS animations on the board, however long the style sheet makes them. */
export function animationsEnded(): Promise<void> {
  const running = document.querySelector('main')?.getAnimations({ subtree: true }) ?? [];
  const finite = running.filter(({ effect }) => effect?.getTiming().iterations !== Infinity);
  return unlessHidden(Promise.allSettled(finite.map(({ finished }) => finished)));
}

/** Calls back once the animations have ended, unless the returned function is called first. */
export function afterAnimations(callback: () => void): () => void {
  let wanted = true;
  void animationsEnded().then(() => wanted && callback());
  return () => {
    wanted = false;
  };
}

/** A frame's callbacks run before it is painted, so the second frame follows the first paint. */
export function painted(): Promise<void> {
  return unlessHidden(
    new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))),
  );
}
