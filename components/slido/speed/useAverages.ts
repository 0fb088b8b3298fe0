import { useShallow } from 'zustand/react/shallow';
import { useFacts } from '@/components/player/context';
import { clockText } from '@/lib/engine/scores';
import { averageOfLast, GIVEN_UP } from '@/lib/games/slido/averages';
import { type Facts, factsOfKind } from '@/lib/player/facts';
import { isFinished, ofVariant, oldestFirst } from '@/lib/stats/result';

const COUNTS = [5, 12];

function averageText(average: number | undefined): string | undefined {
  if (average === undefined) return;
  return average === GIVEN_UP ? 'DNF' : clockText(average);
}

/** A round that was left for another counts as given up, or a reload would hide it. */
function timesIn(facts: Facts, size?: number): number[] {
  const variant = { game: 'slido', level: 'speed', size };
  return oldestFirst(ofVariant(factsOfKind(facts, 'round'), variant))
    .filter((round, place, all) => isFinished(round) || place < all.length - 1)
    .filter(({ played, again }) => played && !again)
    .map(({ outcome, score }) => (outcome === 'won' ? score : GIVEN_UP));
}

/** The averages of the latest rounds at a size, each with its name. One that needs more rounds has no figure. */
export function useAverages(size?: number): [name: string, figure?: string][] {
  const times = useFacts(useShallow((facts) => timesIn(facts, size)));
  return COUNTS.map((count) => [`Average of ${count}`, averageText(averageOfLast(times, count))]);
}
