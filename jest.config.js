/** @type {import('jest').Config} */
module.exports = {
  roots: ['<rootDir>/__tests__'],
  testMatch: ['**/*.test.ts?(x)'],
  transform: {
    '\\.tsx?$': ['ts-jest', { tsconfig: { module: 'commonjs', moduleResolution: 'bundler' } }],
  },
  moduleNameMapper: {
    '\\.css$': 'identity-obj-proxy',
    '^@/(.*)$': '<rootDir>/$1',
  },
  restoreMocks: true,
  // Looking up a global through jest's sandbox makes the rules several times slower.
  sandboxInjectedGlobals: ['Math'],
};
