'use client';

import type { ReactNode } from 'react';
import { SiteLink } from '@/components/frame/SiteLink';
import { DailyLink } from '@/components/stats/DailyLink';
import { useStats } from '@/components/stats/useStats';
import { type GameInfo, GAMES } from '@/lib/games/catalog';
import { scoreText } from '@/lib/games/words';
import { assetUrl } from '@/lib/site';
import type { VariantStats } from '@/lib/stats/variants';
import styles from './GameCards.module.css';

/** The record of the level and size that has been played most. */
function bestOf(game: GameInfo, variants: readonly VariantStats[]): ReactNode {
  const [best] = variants
    .filter((variant) => variant.game === game && variant.record !== undefined)
    .sort((a, b) => b.rounds.length - a.rounds.length);
  if (!best) return game.tagline;
  return (
    <>
      Best: {scoreText(best.level.measure, best.record!)}
      <span> · {best.name}</span>
    </>
  );
}

export function GameCards(): ReactNode {
  const { variants } = useStats();
  return GAMES.map((game) => (
    <li key={game.id} className={styles.card} data-game={game.id}>
      {/* Lazy, so that the first paint does not wait while four drawings are parsed. */}
      <img className={styles.art} src={assetUrl(`art/${game.id}.svg`)} alt="" loading="lazy" />
      <SiteLink className={styles.name} to={game.id} aria-label={`Play ${game.name}`}>
        {game.name}
      </SiteLink>
      <p className={styles.detail}>{bestOf(game, variants)}</p>
      <DailyLink game={game} />
    </li>
  ));
}
