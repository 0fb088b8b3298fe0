import { existsSync, readdirSync } from 'node:fs';
import next from 'eslint-config-next/core-web-vitals';
import typescript from 'eslint-config-next/typescript';
import { defineConfig, globalIgnores } from 'eslint/config';

const GAMES = readdirSync('lib/games').filter((id) => existsSync(`lib/games/${id}/manifest.ts`));

/** Imports run down this list. */
const LAYERS = [
  'app',
  'components',
  'lib/offline',
  'lib/session',
  'lib/player',
  'lib/workers',
  'lib/page',
  'lib/links',
  'lib/stats',
  'lib/games',
  'lib/engine',
];
const PURE = ['lib/links', 'lib/stats', 'lib/games', 'lib/engine'];

/** What a layer may not import, by its full path or a relative one. */
function above(layer) {
  const higher = LAYERS.slice(0, LAYERS.indexOf(layer));
  return [
    ...higher.flatMap((name) => [`@/${name}/**`, `../**/${name.replace('lib/', '')}/**`]),
    ...(PURE.includes(layer) ? ['@/lib/site', '@/lib/clock', 'react*', 'next*', 'zustand*'] : []),
  ];
}

const games = (ids) => ids.flatMap((id) => [`@/components/${id}/**`, `../${id}/**`]);
const rules = (ids) => ids.map((id) => `@/lib/games/${id}/**`);
const forbidImports = (folder, group) => ({
  files: [`${folder}/**`],
  rules: {
    'no-restricted-imports': [
      'error',
      { patterns: [{ group, message: 'Imports run one way: see docs/architecture.md.' }] },
    ],
  },
});

/** Text that can change, in a `{…}` that has an element for a sibling. */
const CHANGING_TEXT = [
  'TemplateLiteral',
  ":matches(ConditionalExpression, LogicalExpression) > :matches(TemplateLiteral, Literal[raw=/^'/])",
].map((text) => `JSXElement:has(> JSXElement) > JSXExpressionContainer > ${text}`);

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
  {
    files: ['{app,components}/**/*.tsx'],
    rules: {
      'no-restricted-syntax': [
        'error',
        {
          selector: CHANGING_TEXT.join(', '),
          message:
            'A translator replaces this text, so it needs an element of its own to change in.',
        },
      ],
    },
  },
  // Playwright names a fixture's callback `use`, which is no hook.
  { files: ['__tests__/e2e/**'], rules: { 'react-hooks/rules-of-hooks': 'off' } },
  ...LAYERS.slice(1).map((layer) => forbidImports(layer, above(layer))),
  // What games share names none of them.
  forbidImports('components/address', [...above('components'), ...games(GAMES), ...rules(GAMES)]),
  ...['components/table', 'components/puzzle'].map((folder) =>
    forbidImports(folder, [
      ...above('components'),
      ...games([...GAMES, 'address']),
      ...rules(GAMES),
    ]),
  ),
  ...GAMES.flatMap((game) => {
    const others = GAMES.filter((id) => id !== game);
    return [
      forbidImports(`components/${game}`, [
        ...above('components'),
        ...games(others),
        ...rules(others),
      ]),
      forbidImports(`lib/games/${game}`, [
        ...above('lib/games'),
        ...games(others),
        ...rules(others),
      ]),
    ];
  }),
  {
    files: PURE.map((layer) => `${layer}/**`),
    rules: {
      'no-restricted-globals': [
        'error',
        ...['window', 'document', 'navigator', 'location', 'localStorage', 'fetch', 'self'],
        ...['performance', 'setTimeout', 'setInterval', 'requestAnimationFrame', 'crypto'],
      ],
      'no-restricted-properties': [
        'error',
        { object: 'Math', property: 'random' },
        { object: 'Date', property: 'now' },
      ],
      'no-restricted-syntax': [
        'error',
        {
          selector: 'NewExpression[callee.name="Date"][arguments.length=0]',
          message: 'Pure code is given the time.',
        },
      ],
    },
  },
]);
