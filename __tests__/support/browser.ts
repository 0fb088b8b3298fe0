// What jsdom lacks, for the tests that run in it.
if (typeof window !== 'undefined') {
  // It has no streams, and a link's packing has tests of its own.
  jest.doMock('@/lib/engine/packing', () => ({
    pack: async (numbers) => numbers.join('_'),
    unpack: async (text) => text.split('_').map(Number),
  }));
  Object.assign(window, {
    TextEncoder: jest.requireActual('node:util').TextEncoder,
    TextDecoder: jest.requireActual('node:util').TextDecoder,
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
