import { GAMES } from '@/lib/games/catalog';

/** A level that opens on a lobby is measured on one of its deals. */
const DEALS: Record<string, string> = { trail: '&stage=60' };

export const PAGES = ['', 'learn/', 'friends/', 'stats/', 'settings/'];

export const LEVELS = GAMES.flatMap(({ id, levels }) =>
  levels.map((level, place) => ({
    isDefault: place === 0,
    route: place === 0 ? `${id}/` : `${id}/?level=${level.id}${DEALS[level.id] ?? ''}`,
  })),
);
