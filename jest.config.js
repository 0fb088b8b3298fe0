/** @type {import('jest').Config} */
module.exports = {
  roots: ['<rootDir>/__tests__'],
  testMatch: ['**/*.test.ts?(x)'],
  transform: {
    '\\.tsx?$': ['ts-jest', { tsconfig: { module: 'commonjs', moduleResolution: 'bundler' } }],
  },
  moduleNameMapper: {
    '\\.css$': 'identity-obj-proxy',
    // jsdom has no workers.
    '/startSolver$': '<rootDir>/__tests__/support/worker.ts',
    '^@/lib/workers/reviewRound$': '<rootDir>/__tests__/support/reviewing.ts',
    '^@/lib/workers/puzzleWorker$': '<rootDir>/__tests__/support/puzzleWorker.ts',
    '^@/lib/workers/linkWorker$': '<rootDir>/__tests__/support/linkWorker.ts',
    '^@/(.*)$': '<rootDir>/$1',
  },
  setupFilesAfterEnv: ['<rootDir>/__tests__/support/browser.ts'],
  restoreMocks: true,
  maxWorkers: '100%',
  testTimeout: 60_000,
  // Looking up a global through jest's sandbox makes the rules several times slower.
  sandboxInjectedGlobals: ['Math'],
};
