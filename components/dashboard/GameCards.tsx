'use client';

import type { ReactNode } from 'react';
import { SiteLink } from '@/components/frame/SiteLink';
import { useStanding } from '@/components/player/useStanding';
import { levelAddress } from '@/lib/engine/address';
import type { Game } from '@/lib/engine/game';
import { GAMES } from '@/lib/games/catalog';
import { assetUrl } from '@/lib/site';
import styles from './GameCards.module.css';

function GameCard({ game }: { game: Game }): ReactNode {
  const standingIn = useStanding();
  return (
    <li className={styles.card} data-game={game.id}>
      <SiteLink className={styles.cover} to={game.id} query={levelAddress(game.level(game.cover))}>
        {/* Lazy, so that the first paint does not wait while four drawings are parsed. */}
        <img src={assetUrl(`art/${game.id}.svg`)} alt="" loading="lazy" />
        <span>
          <b>{game.name}</b> <small>{game.tagline}</small>
        </span>
      </SiteLink>
      <div className={styles.levels} role="group" aria-label={`Levels of ${game.name}`}>
        {game.levels.map((level) => {
          const standing = standingIn(level);
          return (
            <SiteLink
              key={level.id}
              className={level.hasPuzzles ? styles.puzzles : undefined}
              to={game.id}
              query={levelAddress(level)}
            >
              <b>{level.name}</b>{' '}
              <small data-earned={standing && ''}>{standing ?? level.gist}</small>
            </SiteLink>
          );
        })}
      </div>
    </li>
  );
}

/** Each game, with a link to each of its levels. */
export function GameCards(): ReactNode {
  return (
    <ul className={styles.cards}>
      {GAMES.map((game) => (
        <GameCard key={game.id} game={game} />
      ))}
    </ul>
  );
}
