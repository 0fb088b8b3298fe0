import type { ReactNode } from 'react';
import { Button } from '@/components/ui/Button';
import { dateText } from '@/components/ui/dates';
import { Stars } from '@/components/ui/Stars';
import { useLazy } from '@/components/ui/useLazy';
import { writeAddress } from '@/lib/engine/address';
import type { Round } from '@/lib/engine/round';
import { resultOf } from '@/lib/session/judging';
import { assetUrl } from '@/lib/site';
import { outcomeText } from '@/lib/stats/outcome';
import { variantName } from '@/lib/stats/names';
import { useTable } from '../context';
import styles from './Race.module.css';
import { raceTitle, roundWords } from './raceWords';
import { useOwnRound } from './useOwnRound';

/** What a result's link opens. It shows what replaying the link gives, and nothing of the deal. */
export function Invitation({ round }: { round: Round }): ReactNode {
  const { manifest, level, answer, go } = useTable();
  const { game, deal } = round;
  const info = manifest.levels.find(({ id }) => id === game.level)!;
  const result = resultOf(round);
  const mine = useOwnRound(round);
  const extras = useLazy(level.extras, mine !== null);
  return (
    <section className={styles.invitation} aria-label="Invitation">
      <img src={assetUrl(`art/${manifest.id}.svg`)} alt="" />
      <div>
        <h1>{`A race at ${manifest.name}`}</h1>
        <p>
          {variantName(info, result) + (deal.daily ? `, daily for ${dateText(deal.daily)}` : '')}
        </p>
        <p className={styles.score}>
          <Stars count={result.stars ?? 0} />
          <span>{outcomeText(result, info.measure)}</span>
        </p>
        {mine && extras ? (
          <b>{`You ${roundWords(mine, info.measure)}. ${raceTitle([mine, round], info.measure, extras.course)}.`}</b>
        ) : (
          <p>Race on the same deal, against their progress. Watching first gives the deal away.</p>
        )}
        <div className={styles.choices}>
          {mine && (
            <Button tone="accent" onClick={() => answer('watch', mine)}>
              Side by side
            </Button>
          )}
          <Button tone={mine ? 'plain' : 'accent'} autoFocus onClick={() => answer('race')}>
            Race
          </Button>
          <Button onClick={() => answer('watch')}>Watch</Button>
          <Button tone="quiet" onClick={() => go(writeAddress(game, { size: deal.size }))}>
            Not now
          </Button>
        </div>
      </div>
    </section>
  );
}
