import fc from 'fast-check';
import { DIRECTIONS } from '@/lib/engine/grid';
import { blankoClassic } from '@/lib/games/blanko/classic';
import { blankoPhrasebook } from '@/lib/games/blanko/phrasebook';
import { crushoChallenge } from '@/lib/games/crusho/challenge';
import { crushoEndless } from '@/lib/games/crusho/rules';
import { slido } from '@/lib/games/slido/rules';
import { tetroClassic } from '@/lib/games/tetro/classic';
import { tetroMarathon } from '@/lib/games/tetro/marathon';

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
  { game: blankoPhrasebook, actions: blankoActions },
  { game: tetroMarathon, actions: fc.nat(8).map(tetroMarathon.actions.decode) },
  { game: crushoChallenge, actions: crushoActions },
].map((level) => ({ ...level, name: `${level.game.id} ${level.game.level}` }));
