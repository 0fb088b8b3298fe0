import type { ReactNode } from 'react';
import { SiteLink } from '@/components/frame/SiteLink';
import type { GameInfo } from '@/lib/games/catalog';
import { assetUrl } from '@/lib/site';
import styles from './GameCard.module.css';

export function GameCard({ game }: { game: GameInfo }): ReactNode {
  return (
    <li className={styles.card} data-game={game.id}>
      <img className={styles.art} src={assetUrl(`art/${game.id}.svg`)} alt="" />
      <SiteLink className={styles.name} to={game.id} aria-label={`Play ${game.name}`}>
        {game.name}
      </SiteLink>
      <p className={styles.detail}>{game.tagline}</p>
    </li>
  );
}
