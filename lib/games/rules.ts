import type { Rules } from '@/lib/engine/rules';
import { blankoClassic } from './blanko/classic';
import { blankoGauntlet } from './blanko/gauntletRules';
import { blankoMade } from './blanko/made/rules';
import { blankoPhrasebook } from './blanko/phrasebook';
import { blankoPuzzles } from './blanko/puzzle/rules';
import { crushoChallenge } from './crusho/challenge';
import { crushoMade } from './crusho/made';
import { crushoPuzzles } from './crusho/puzzle/rules';
import { crushoEndless } from './crusho/rules';
import { crushoTrail } from './crusho/trail/level';
import { slido } from './slido/classic';
import { slidoMade } from './slido/made';
import { slidoPuzzles } from './slido/puzzle/rules';
import { slidoSpeed } from './slido/speed';
import { tetroClassic } from './tetro/classic';
import { tetroMade } from './tetro/made';
import { tetroMarathon } from './tetro/marathon';
import { tetroSprint, tetroSurvival } from './tetro/modern';
import { tetroPuzzles } from './tetro/puzzle/rules';

/** The rules of every level. Only the worker that replays friends' links loads them all. */
const ALL_RULES: readonly Rules[] = [
  ...[blankoClassic, blankoPhrasebook, blankoGauntlet, blankoPuzzles, blankoMade],
  ...[slido, slidoSpeed, slidoPuzzles, slidoMade],
  ...[tetroClassic, tetroMarathon, tetroSprint, tetroSurvival, tetroPuzzles, tetroMade],
  ...[crushoEndless, crushoChallenge, crushoTrail, crushoPuzzles, crushoMade],
];

/** With no level named, they are those of the game's default level. */
export function rulesOf(game: string, id: string | null): Rules | undefined {
  return ALL_RULES.find(
    ({ level }) => level.game.id === game && (id === null ? level.isDefault : level.id === id),
  );
}
