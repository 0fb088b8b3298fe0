import fc from 'fast-check';
import { DIRECTIONS } from '@/lib/engine/grid';
import { blankoClassic } from '@/lib/games/blanko/classic';
import { crushoEndless } from '@/lib/games/crusho/rules';
import { slido } from '@/lib/games/slido/rules';
import { tetroClassic } from '@/lib/games/tetro/classic';

const blankoActions = fc.oneof(
  fc.constant('hint'),
  fc.record({ blank: fc.nat(4), letter: fc.constantFrom('', 'a', 'e', 's', 'é', '🙂') }),
);

const crushoActions = fc.oneof(fc.constantFrom('crush', 'shuffle'), {
  weight: 3,
  arbitrary: fc.record({ cell: fc.nat(30), direction: fc.constantFrom(...DIRECTIONS) }),
});

/** Every level, with the actions that a player might try in it. */
export const LEVELS = [
  { game: blankoClassic, actions: blankoActions },
  { game: slido, actions: fc.constantFrom(...DIRECTIONS, ...DIRECTIONS, ...DIRECTIONS, 'restart') },
  {
    game: tetroClassic,
    actions: fc.constantFrom('start', 'fall', 'left', 'right', 'down', 'drop'),
  },
  { game: crushoEndless, actions: crushoActions },
].map((level) => ({ ...level, name: `${level.game.id} ${level.game.level}` }));
