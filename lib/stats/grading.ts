// What a result says of a round: its deal, and how it came out.
import { type Round, scoreOf, stateOf, statusOf, timeOf } from '@/lib/engine/round';
import type { Result, Variant } from './result';

export function variantOf({ rules, deal }: Round): Variant {
  const query = rules.level.hasPuzzles || deal.made ? '' : rules.parameters.write(deal);
  const own = query ? { query, name: rules.parameters.name(deal) } : undefined;
  return { game: rules.level.game.id, level: rules.level.id, size: deal.size, own };
}

/** What a result says of its deal. */
export function dealtAs(
  round: Round,
): Variant & Pick<Result, 'daily' | 'puzzle' | 'rated' | 'made' | 'title'> & { seed: number } {
  const { rules, deal } = round;
  const variant = variantOf(round);
  const puzzle = rules.level.hasPuzzles ? rules.parameters.write(deal) : undefined;
  const seed = variant.own && rules.parameters.nameWholeDeal ? 0 : deal.seed;
  const made = deal.made && { made: rules.parameters.write(deal), title: deal.made.title };
  return { ...variant, seed, daily: deal.daily, puzzle, rated: deal.rated, ...made };
}

/** How a round comes out, if it ends now. A win with help earns one star at most. */
export function gradeOf(
  round: Round,
): Pick<Result, 'outcome' | 'score' | 'ms' | 'assisted'> & { stars: number } {
  const { rules, assisted } = round;
  const { endless, hasPuzzles, isMade, tiesGoByTime } = rules.level;
  const isWon = statusOf(round) === 'won';
  const outcome = endless || hasPuzzles || (isMade && isWon) ? 'ended' : isWon ? 'won' : 'lost';
  const stars = outcome === 'lost' ? 0 : rules.stars(stateOf(round), timeOf(round));
  return {
    outcome,
    score: scoreOf(round),
    ms: tiesGoByTime ? timeOf(round) : undefined,
    stars: stars && assisted && isWon ? 1 : stars,
    assisted: assisted || undefined,
  };
}
