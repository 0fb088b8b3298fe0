import { useFacts } from '@/components/player/context';
import { inSentence } from '@/lib/engine/direction';
import type { Round } from '@/lib/engine/round';
import { nameOf } from '@/lib/player/friends';

/** What the player calls whoever played a round from a link, if they have a name. */
export function useRivalName(rival?: Round): string | undefined {
  return useFacts(
    (facts) => (rival?.sender && inSentence(nameOf(facts, rival.sender))) || undefined,
  );
}
