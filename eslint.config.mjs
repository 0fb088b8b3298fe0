import next from 'eslint-config-next/core-web-vitals';
import typescript from 'eslint-config-next/typescript';
import { defineConfig, globalIgnores } from 'eslint/config';

const GAMES = ['blanko', 'slido', 'tetro', 'crusho'];
const ABOVE_STORES = ['**/app/**', '**/components/**'];
const ABOVE_GAMES = [...ABOVE_STORES, '**/stores/**', '@/lib/site', 'react*', 'next*', 'zustand*'];

const forbidImports = (files, group) => ({
  files: [files],
  rules: {
    'no-restricted-imports': [
      'error',
      { patterns: [{ group, message: 'Imports run one way: see docs/architecture.md.' }] },
    ],
  },
});
const otherGames = (game) => GAMES.filter((id) => id !== game).map((id) => `**/${id}/**`);

export default defineConfig([
  globalIgnores(['.next', 'out', 'portable', 'test-results', 'test-builds', 'next-env.d.ts']),
  ...next,
  ...typescript,
  // A static export has no image server for next/image to use.
  { rules: { '@next/next/no-img-element': 'off' } },
  {
    files: ['{app,components,lib,scripts}/**/*.{ts,tsx}'],
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
    },
  },
  // Playwright names a fixture's callback `use`, which is no hook.
  { files: ['__tests__/e2e/**'], rules: { 'react-hooks/rules-of-hooks': 'off' } },
  forbidImports('components/**', ['**/app/**']),
  forbidImports('lib/stores/**', ABOVE_STORES),
  forbidImports('lib/games/**', ABOVE_GAMES),
  forbidImports('lib/engine/**', [...ABOVE_GAMES, '**/games/**']),
  ...GAMES.flatMap((game) => [
    forbidImports(`components/${game}/**`, ['**/app/**', ...otherGames(game)]),
    forbidImports(`lib/games/${game}/**`, [...ABOVE_GAMES, ...otherGames(game)]),
  ]),
  {
    files: ['lib/{engine,games}/**'],
    rules: {
      'no-restricted-globals': [
        'error',
        ...['window', 'document', 'navigator', 'location', 'localStorage', 'fetch', 'self'],
        ...['Date', 'performance', 'setTimeout', 'setInterval', 'requestAnimationFrame', 'crypto'],
      ],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random' }],
    },
  },
]);
