import { readdirSync } from 'node:fs';
import fc from 'fast-check';
import { GAMES } from '@/lib/games/catalog';
import { county } from '../toy/rules';

/** The manifests load their rules on demand, and a suite must know its cases at once. */
function rulesOf({ id, levels }) {
  const exported = readdirSync(`lib/games/${id}`, { recursive: true })
    .filter((file) => file.endsWith('.ts'))
    .flatMap((file) => Object.values(jest.requireActual(`@/lib/games/${id}/${file}`)));
  return levels.map((level) => exported.find((value) => value?.level === level.id && value.deal));
}

/** Every level, with the actions that a player might try in it. Low numbers are the common ones. */
export const LEVELS = [...GAMES.flatMap(rulesOf), county].map((game) => ({
  game,
  name: `${game.id} ${game.level}`,
  actions: fc
    .oneof(fc.nat(4), fc.nat(12), fc.nat(130), fc.nat(1000))
    .map((code) => game.actions.decode(code))
    .filter((action) => action !== undefined),
}));

/** A fixture is never edited, so the deals of later levels are in files of their own. */
export const PINNED_DEALS = readdirSync('__tests__/fixtures')
  .filter((file) => file.startsWith('deals'))
  .flatMap((file) => jest.requireActual(`../fixtures/${file}`));
