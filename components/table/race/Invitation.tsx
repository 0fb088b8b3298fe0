import { type ReactNode, useEffect, useState } from 'react';
import { usePlayer } from '@/components/player/context';
import { Button } from '@/components/ui/Button';
import { dateText } from '@/components/ui/dates';
import { Stars } from '@/components/ui/Stars';
import { today } from '@/lib/clock';
import { writeAddress } from '@/lib/engine/address';
import { entryOf } from '@/lib/links/entryOf';
import type { LinkedResult } from '@/lib/links/resultLink';
import { fileAll, TOO_MANY_FRIENDS } from '@/lib/player/filing';
import { resultOf } from '@/lib/session/results';
import { assetUrl } from '@/lib/site';
import { outcomeText } from '@/lib/stats/outcome';
import { variantName } from '@/lib/stats/names';
import { useTable } from '../context';
import styles from './Race.module.css';
import { raceTitle, roundWords } from './raceWords';
import { useFirstTry } from './useFirstTry';
import { useRivalName } from './useRivalName';

/** Files the round for the league. Says whether it was left out for want of room. */
function useFiling({ round, marks, moves }: LinkedResult): boolean {
  const player = usePlayer();
  const [isFull, setIsFull] = useState(false);
  useEffect(() => {
    const entry = entryOf({ round, marks, moves });
    if (entry)
      void fileAll(player, [{ sender: round.sender!, entries: [entry] }]).then(([filed]) =>
        setIsFull(filed === 'full'),
      );
  }, [player, round, marks, moves]);
  return isFull;
}

/** What a result's link opens. It shows what replaying the link gives, and nothing of the deal. */
export function Invitation({ shared }: { shared: LinkedResult }): ReactNode {
  const { view, level, choose, go } = useTable();
  const { round, marks } = shared;
  const { rules, deal } = round;
  const result = { ...resultOf(round), ...marks };
  const name = useRivalName(round);
  const isFull = useFiling(shared);
  const mine = useFirstTry(round);
  const isPast = deal.daily !== undefined && deal.daily < today();
  const caution = isPast
    ? 'Its day is over, so it scores no points in the tables.'
    : 'If you watch first, your own round scores no points and sets no record.';
  const elsewhere = level.isMade ? '' : writeAddress(rules, { size: deal.size });
  return (
    <section className={styles.invitation} aria-label="Invitation">
      <img src={assetUrl(`art/${level.game.id}.svg`)} alt="" />
      <div>
        <h1>{name ? `Race ${name} at ${level.game.name}` : `A race at ${level.game.name}`}</h1>
        <p>
          {variantName(level, result) + (deal.daily ? `, daily for ${dateText(deal.daily)}` : '')}
        </p>
        <p className={styles.score}>
          <Stars count={result.stars ?? 0} />
          <span>{outcomeText(result, level) + (marks.late ? ' (late)' : '')}</span>
        </p>
        {mine ? (
          <b>{`You ${roundWords(mine)}. ${raceTitle(mine, round, name)}.`}</b>
        ) : (
          <p>{`Race on the same deal, against their progress. ${view.raceEnds ?? ''} ${caution}`}</p>
        )}
        {isFull && <p>{TOO_MANY_FRIENDS}</p>}
        <div className={styles.choices}>
          {mine && (
            <Button tone="accent" onClick={() => choose('watch', mine)}>
              Side by side
            </Button>
          )}
          <Button tone={mine ? 'plain' : 'accent'} autoFocus onClick={() => choose('race')}>
            Race
          </Button>
          <Button onClick={() => choose('watch')}>Watch</Button>
          <Button tone="quiet" onClick={() => go(elsewhere)}>
            Not now
          </Button>
        </div>
      </div>
    </section>
  );
}
