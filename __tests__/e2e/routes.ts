import { GAMES } from '@/lib/games/catalog';
import made from '../fixtures/made-v1.json';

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
  '/learn/',
  '/friends/',
  '/stats/',
  '/settings/',
  ...made.flatMap(({ game, link }) => [`/make/#game=${game}`, `/${game}/#${link}`]),
];
