import { readdirSync } from 'node:fs';
import fc from 'fast-check';
import { GAMES } from '@/lib/games/catalog';
import { county } from '../toy/rules';

/** Finds each level's rules among all that its game's folder exports. */
function rulesOf({ id, levels }) {
  const exported = readdirSync(`lib/games/${id}`, { recursive: true })
    .filter((file) => file.endsWith('.ts'))
    .flatMap((file) => Object.values(jest.requireActual(`@/lib/games/${id}/${file}`)));
  return levels.map((level) => exported.find((value) => value?.level === level));
}

/** Every level, with the actions that a player might try in it. Low numbers are the common ones. */
export const LEVELS = [...GAMES.flatMap(rulesOf), county].map((rules) => ({
  rules,
  name: `${rules.level.game.id} ${rules.level.id}`,
  actions: fc
    .oneof(fc.nat(4), fc.nat(12), fc.nat(130), fc.nat(1000))
    .map((code) => rules.actions.decode(code))
    .filter((action) => action !== undefined),
}));
