import { type ReactNode, useEffect, useState } from 'react';
import { dateText } from '@/components/ui/dates';
import { ShareButton } from '@/components/ui/ShareButton';
import { dealAddress, isPractice } from '@/lib/engine/address';
import { dailyDate } from '@/lib/engine/daily';
import { MOST_ACTIONS } from '@/lib/engine/log';
import { writeResult } from '@/lib/engine/replay';
import { lengthOf, statusOf } from '@/lib/engine/round';
import { starsText } from '@/lib/games/words';
import type { Ending } from '@/lib/session/session';
import { outcomeText } from '@/lib/stats/outcome';
import { variantName } from '@/lib/stats/names';
import { useTable } from '../context';

interface Props {
  ending: Ending;
  /** How the rival did, if it was a race. */
  race?: string;
  compact?: boolean;
}

/** Shares a result in words that are made from its score alone, so that they give nothing away. */
export function ShareResult({ ending, race, compact }: Props): ReactNode {
  const { manifest, linkTo } = useTable();
  const { result, round } = ending;
  const [link, setLink] = useState<{ of: Ending; url: string }>();

  useEffect(() => {
    if (!round) return;
    // A round that was given up, or practice that went on from a replay, is nothing to race against.
    const isWhole =
      (statusOf(round) !== 'playing' || round.game.endless) &&
      (!ending.practice || isPractice(round.game, round.deal));
    const written =
      lengthOf(round) > MOST_ACTIONS || !isWhole
        ? Promise.resolve(linkTo(dealAddress(round.game, round.deal)))
        : writeResult(round).then((hash) => `${linkTo('')}#${hash}`);
    void written.then((url) => setLink({ of: ending, url }));
  }, [ending, round, linkTo]);

  const info = manifest.levels.find(({ id }) => id === result.level)!;
  const day = dailyDate(result.round);
  const words = [
    `Arcado ${manifest.name}: ${variantName(info, result)}${day ? `, daily for ${dateText(day)}` : ''}`,
    `${starsText(result.stars ?? 0)} ${outcomeText(result, info.measure)}${ending.practice ? ' (practice)' : ''}`,
    ...(race ? [race] : []),
  ].join('\n');

  return (
    <ShareButton
      name="Share result"
      look={compact ? 'icon' : 'word'}
      shared={link?.of === ending ? { words, url: link.url } : undefined}
    />
  );
}
