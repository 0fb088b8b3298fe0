import { type ReactNode, useEffect, useState } from 'react';
import { useKnownRounds } from '@/components/player/context';
import { ShareAsPlayer } from '@/components/player/ShareAsPlayer';
import { dateText } from '@/components/ui/dates';
import { ShareButton } from '@/components/ui/ShareButton';
import { dealAddress, isPractice } from '@/lib/engine/address';
import { MOST_ACTIONS } from '@/lib/engine/log';
import { packRound } from '@/lib/engine/packedRound';
import { lengthOf, type Round, statusOf } from '@/lib/engine/round';
import { starsText } from '@/lib/engine/scores';
import { resultLink } from '@/lib/links/writing';
import type { Ending } from '@/lib/session/sessionTypes';
import { outcomeText } from '@/lib/stats/outcome';
import { variantName } from '@/lib/stats/names';
import { isFirstTry } from '@/lib/stats/tries';
import { useTable } from '../context';

interface Props {
  ending: Ending;
  round: Round;
  /** How the rival did, if it was a race. */
  race?: string;
  compact?: boolean;
  leads?: boolean;
}

/** Shares a result in words that are made from its score alone, so that they give nothing away. */
export function ShareResult({ ending, round, race, compact, leads }: Props): ReactNode {
  const { view, level, linkTo } = useTable();
  const { result } = ending;
  const [packed, setPacked] = useState<{ of: Ending; moves: string }>();
  const isFirst = isFirstTry(result, useKnownRounds());
  // A round that was given up, a missed puzzle, or practice that went on from a replay, is nothing to race against.
  const isWhole =
    !(level.hasPuzzles && round.assisted) &&
    (statusOf(round) !== 'playing' || level.endless) &&
    (!ending.practice || isPractice(round.rules, round.deal)) &&
    lengthOf(round) <= MOST_ACTIONS;

  useEffect(() => {
    if (!isWhole) return;
    const { assisted, late } = ending.result;
    void packRound(round, { assisted, late, again: !isFirst || undefined }).then((moves) =>
      setPacked({ of: ending, moves }),
    );
  }, [ending, round, isWhole, isFirst]);

  const day = ending.practice ? undefined : result.daily;
  const words = [
    `Arcado ${level.game.name}: ${variantName(level, result)}${day ? `, daily for ${dateText(day)}` : ''}`,
    `${starsText(result.stars ?? 0)} ${outcomeText(result, level)}${ending.practice ? ' (practice)' : ''}`,
    ...(race ? [race] : []),
  ].join('\n');

  const button = {
    name: 'Share result',
    look: compact ? 'icon' : 'both',
    tone: leads ? 'accent' : 'plain',
    note: view.ShareNote && <view.ShareNote />,
  } as const;
  const deal = dealAddress(round.rules, round.deal);
  if (!isWhole) return <ShareButton {...button} shared={{ words, url: linkTo(deal) }} />;
  return (
    <ShareAsPlayer
      {...button}
      sharedAs={
        packed?.of === ending
          ? (sender) => ({ words, url: `${linkTo('')}#${resultLink(sender, deal, packed.moves)}` })
          : undefined
      }
    />
  );
}
