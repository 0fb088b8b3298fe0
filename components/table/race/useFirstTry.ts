import { useEffect, useState } from 'react';
import { usePlayer } from '@/components/player/context';
import type { Round } from '@/lib/engine/round';
import { replaySaved } from '@/lib/session/results';
import { factsAboutDeal, firstTryAt } from '@/lib/session/tries';
import { isFinished } from '@/lib/stats/result';

/** The player's first try at a rival's deal: null if it was not finished, undefined until that is known. */
export function useFirstTry(rival: Round | undefined): Round | null | undefined {
  const player = usePlayer();
  const [found, setFound] = useState<{ of: Round; mine: Round | null }>();
  useEffect(() => {
    if (!rival) return;
    void factsAboutDeal(player, rival).then((facts) => {
      const saved = firstTryAt(facts, rival);
      const read = saved && isFinished(saved) && replaySaved(rival.rules, saved);
      setFound({ of: rival, mine: read && 'value' in read ? read.value : null });
    });
  }, [player, rival]);
  return found?.of === rival ? found?.mine : undefined;
}
