import { compareRounds } from '@/lib/engine/race';
import type { Round } from '@/lib/engine/round';
import { scoreText } from '@/lib/engine/scores';
import { resultOf } from '@/lib/session/results';
import { figureText, markText } from '@/lib/stats/outcome';

export function raceTitle(mine: Round, rival: Round, name = 'Your rival'): string {
  const lead = compareRounds([mine, rival]);
  return lead > 0 ? 'You win the race' : lead < 0 ? `${name} wins` : 'A dead heat';
}

/** How a round came out, to follow a name: `finished in 31 moves`. Only the race is said to be won. */
export function roundWords(round: Round): string {
  const { measure } = round.rules.level;
  const result = resultOf(round);
  const { outcome, score, puzzle } = result;
  if (puzzle) return round.assisted ? 'missed it' : `solved it in ${scoreText(measure, score)}`;
  if (outcome === 'lost') return 'did not finish';
  return `${measure === 'points' ? 'scored' : 'finished in'} ${figureText(measure, result)}${markText(result)}`;
}
