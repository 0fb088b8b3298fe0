/** Time, as a session is given it. Tests give one that they move by hand. */
export interface Clock {
  /** Milliseconds from some fixed moment. It never goes back. */
  now(): number;
  /** Calls back after a time, unless the returned function is called first. */
  after(ms: number, callback: () => void): () => void;
}

export const REAL_CLOCK: Clock = {
  now: () => performance.now(),
  after(ms, callback) {
    const timer = setTimeout(callback, Math.ceil(ms));
    return () => clearTimeout(timer);
  },
};
