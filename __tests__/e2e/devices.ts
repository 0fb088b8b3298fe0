/** Makes the page a window of this size, or with `touch` a phone's screen. */
export async function deviceOf(page) {
  const devtools = await page.context().newCDPSession(page);
  return async ([width, height, touch]) => {
    await devtools.send('Emulation.setTouchEmulationEnabled', { enabled: Boolean(touch) });
    await page.setViewportSize({ width, height });
    await page.evaluate(() => scrollTo(0, 0));
  };
}

/** Waits for whatever is moving to come to rest. */
export const stillness = (page) =>
  page.evaluate(() =>
    Promise.allSettled(
      document
        .getAnimations()
        .filter(({ effect }) => effect.getTiming().iterations !== Infinity)
        .map(({ finished }) => finished),
    ),
  );
