import type { Measure } from '@/lib/engine/manifest';
import { compareRounds, type Course } from '@/lib/engine/race';
import type { Round } from '@/lib/engine/round';
import { resultOf } from '@/lib/session/judging';
import { outcomeText } from '@/lib/stats/outcome';

/** Who won a race, and how the rival did. */
export function raceWords(
  rounds: readonly [mine: Round, rival: Round],
  measure: Measure,
  course: Course,
): { title: string; rival: string } {
  const lead = compareRounds(rounds, measure, course);
  return {
    title: lead > 0 ? 'You win the race' : lead < 0 ? 'Your rival wins' : 'A dead heat',
    rival: `Rival: ${outcomeText(resultOf(rounds[1]), measure).replace(/^./, (first) => first.toLowerCase())}`,
  };
}
