import { GAMES } from '@/lib/games/catalog';

/** Every level's address. */
export const LEVEL_ROUTES = GAMES.flatMap(({ id, levels }) =>
  levels.map((level, place) => `/${id}/${place > 0 ? `?level=${level.id}` : ''}`),
);

/** Every screen and level. */
export const ROUTES = [
  '/',
  ...LEVEL_ROUTES,
  '/slido/?size=5',
  '/crusho/?size=10',
  '/stats/',
  '/settings/',
];
