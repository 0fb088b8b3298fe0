import { use, useEffect, useMemo, useState } from 'react';
import { PlayerContext, useFacts } from '@/components/player/context';
import { factsOfKind, mergeAll, tallyIn } from '@/lib/player/facts';
import type { Everything, Player } from '@/lib/player/player';
import type { SavedRound } from '@/lib/player/savedRound';
import { winsEver } from '@/lib/player/tally';
import { oldestFirst } from '@/lib/stats/result';

export interface History {
  /** Oldest first. */
  rounds: SavedRound[];
  /** False if the archive could not be read. */
  isWhole: boolean;
  /** Every win that the count has ever had, also those whose rounds are not here. */
  wins: number;
}

/** All of the player's rounds. Undefined until they have been read. */
export function useHistory(): History | undefined {
  const player = use(PlayerContext);
  const known = useFacts((facts) => facts);
  const wins = useMemo(() => winsEver(tallyIn(known)), [known]);
  const [read, setRead] = useState<Everything & { player: Player }>();

  // More wins than before may have come by an import in another tab, which goes straight to the archive.
  useEffect(() => {
    let isCurrent = true;
    void player?.readEverything().then((all) => isCurrent && setRead({ ...all, player }));
    return () => {
      isCurrent = false;
    };
  }, [player, wins]);

  return useMemo(() => {
    if (!read || read.player !== player) return;
    const rounds = oldestFirst(factsOfKind(mergeAll(read.facts, known.values()), 'round'));
    return { rounds, isWhole: read.isWhole, wins };
  }, [read, player, known, wins]);
}
