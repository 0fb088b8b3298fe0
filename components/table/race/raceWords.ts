import type { Measure } from '@/lib/engine/manifest';
import { compareRounds, type Course } from '@/lib/engine/race';
import type { Round } from '@/lib/engine/round';
import { resultOf } from '@/lib/session/judging';
import { outcomeText } from '@/lib/stats/outcome';

export function raceTitle(
  rounds: readonly [mine: Round, rival: Round],
  measure: Measure,
  course: Course,
): string {
  const lead = compareRounds(rounds, measure, course);
  return lead > 0 ? 'You win the race' : lead < 0 ? 'Your rival wins' : 'A dead heat';
}

/** How a round came out, to follow a name: `won in 31 moves`. */
export function roundWords(round: Round, measure: Measure): string {
  return outcomeText(resultOf(round), measure).replace(/^./, (first) => first.toLowerCase());
}
