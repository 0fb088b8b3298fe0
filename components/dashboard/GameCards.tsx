'use client';

import { type ReactNode, useMemo } from 'react';
import { SiteLink } from '@/components/frame/SiteLink';
import { roundAddress } from '@/lib/engine/address';
import type { Manifest } from '@/lib/engine/manifest';
import { GAMES } from '@/lib/games/catalog';
import { scoreText } from '@/lib/games/words';
import { assetUrl } from '@/lib/site';
import { resumable } from '@/lib/stats/unfinished';
import { roundsPlayed, statsOf } from '@/lib/stats/variants';
import type { Result } from '@/lib/storage/result';
import { bests } from '@/lib/stores/bests';
import { results } from '@/lib/stores/results';
import { saves } from '@/lib/stores/saves';
import styles from './GameCards.module.css';

function GameCard({ game, played }: { game: Manifest; played: readonly Result[] }): ReactNode {
  const allBests = bests.useRecords(({ records }) => records);
  const save = saves.useRecords(({ records }) =>
    resumable(records, results.all()).find(
      (one) => one.game === game.id && one.played && !one.daily,
    ),
  );
  // The record of the level and size that was played last.
  const [best] = statsOf(game, played, allBests)
    .filter(({ record }) => record !== undefined)
    .sort((a, b) => (b.rounds.at(-1)?.at ?? 0) - (a.rounds.at(-1)?.at ?? 0));

  return (
    <li className={styles.card} data-game={game.id}>
      {/* Lazy, so that the first paint does not wait while four drawings are parsed. */}
      <img className={styles.art} src={assetUrl(`art/${game.id}.svg`)} alt="" loading="lazy" />
      <div className={styles.label}>
        <SiteLink className={styles.name} to={game.id} aria-label={`Play ${game.name}`}>
          {game.name}
        </SiteLink>
        <p className={styles.record}>
          {best ? `Best: ${scoreText(best.level.measure, best.record!)}` : ''}
        </p>
        <p className={styles.detail}>{best?.name ?? game.tagline}</p>
      </div>
      {save && (
        <SiteLink
          className={styles.resume}
          to={game.id}
          query={roundAddress(save, save.round)}
          aria-label={`Resume ${game.name}`}
        >
          <span>Resume</span>
        </SiteLink>
      )}
    </li>
  );
}

export function GameCards(): ReactNode {
  const journal = results.useRecords(({ records }) => records);
  const played = useMemo(() => roundsPlayed(Object.values(journal)), [journal]);
  return (
    <ul className={styles.cards}>
      {GAMES.map((game) => (
        <GameCard key={game.id} game={game} played={played} />
      ))}
    </ul>
  );
}
