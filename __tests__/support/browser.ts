// What jsdom lacks, for the tests that run in it.
if (typeof window !== 'undefined') {
  const web = jest.requireActual('node:stream/web');
  Object.assign(window, {
    TextEncoder: jest.requireActual('node:util').TextEncoder,
    CompressionStream: web.CompressionStream,
    DecompressionStream: web.DecompressionStream,
    ResizeObserver: class {
      observe() {}
      disconnect() {}
    },
    matchMedia: () => ({ matches: false }),
  });
  Object.assign(Element.prototype, {
    getAnimations: () => [],
    animate: () => ({ finished: Promise.resolve() }),
    setPointerCapture() {},
    scrollIntoView() {},
  });
  Object.assign(HTMLDialogElement.prototype, {
    showModal() {
      this.open = true;
      this.querySelector('button')?.focus();
    },
    close() {
      this.open = false;
      this.dispatchEvent(new Event('close'));
    },
  });
}
