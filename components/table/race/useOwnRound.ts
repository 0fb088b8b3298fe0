import { useEffect, useState } from 'react';
import { isNamedByParameters } from '@/lib/engine/address';
import type { Round } from '@/lib/engine/round';
import { fromHistory } from '@/lib/session/archive';
import { resultsOfVariant } from '@/lib/session/judging';
import { roundOf, variantOf } from '@/lib/session/saving';

async function ownRound(theirs: Round): Promise<Round | null> {
  const { game, deal } = theirs;
  const [latest] = resultsOfVariant(variantOf(theirs))
    .filter(({ outcome }) => outcome !== 'left')
    .filter(({ seed }) => seed === deal.seed || isNamedByParameters(game, deal))
    .sort((a, b) => b.at - a.at);
  const moves = latest && (await fromHistory(({ keptMoves }) => keptMoves(latest)));
  return moves ? roundOf(game, moves) : null;
}

/** The player's latest finished round of a rival's deal, as when a link is shared back. */
export function useOwnRound(theirs: Round): Round | null {
  const [found, setFound] = useState<{ of: Round; mine: Round | null }>();
  useEffect(() => {
    void ownRound(theirs).then((mine) => setFound({ of: theirs, mine }));
  }, [theirs]);
  return found?.of === theirs ? found.mine : null;
}
