import type { ReactNode } from 'react';
import { SiteLink } from '@/components/frame/SiteLink';
import { Card } from '@/components/ui/Sheet';
import type { GameInfo } from '@/lib/games/catalog';
import { scoreText } from '@/lib/games/words';
import { assetUrl } from '@/lib/site';
import type { VariantStats } from '@/lib/stats/variants';
import { DailyLink } from './DailyLink';
import styles from './GameStats.module.css';

export function GameStats({
  game,
  variants,
}: {
  game: GameInfo;
  variants: readonly VariantStats[];
}): ReactNode {
  return (
    <Card title={game.name} game={game.id}>
      {variants.length === 0 ? (
        <div className={styles.empty}>
          <img src={assetUrl(`art/${game.id}.svg`)} alt="" width={96} height={72} />
          <SiteLink to={game.id}>Play your first round of {game.name}</SiteLink>
        </div>
      ) : (
        <div
          className={styles.scroller}
          role="group"
          aria-label={`${game.name} figures`}
          tabIndex={0}
        >
          <table>
            <thead>
              <tr>
                {['Level', 'Played', 'Won', 'Record', 'Streak'].map((heading) => (
                  <th key={heading} scope="col">
                    {heading}
                  </th>
                ))}
              </tr>
            </thead>
            <tbody>
              {variants.map(
                ({ key, name, level, rounds, won, assisted, record, streak, longestStreak }) => (
                  <tr key={key}>
                    <th scope="row">{name}</th>
                    <td>{rounds.length}</td>
                    <td>
                      {won} {assisted > 0 && <small>{assisted} assisted</small>}
                    </td>
                    <td>{record === undefined ? '–' : scoreText(level.measure, record)}</td>
                    <td>
                      {streak} {longestStreak > streak && <small>best {longestStreak}</small>}
                    </td>
                  </tr>
                ),
              )}
            </tbody>
          </table>
        </div>
      )}
      <DailyLink game={game} />
    </Card>
  );
}
