import type { ReactNode } from 'react';
import { SiteLink } from '@/components/frame/SiteLink';
import { Card } from '@/components/ui/Sheet';
import type { Manifest } from '@/lib/engine/manifest';
import { scoreText } from '@/lib/games/words';
import { assetUrl } from '@/lib/site';
import type { VariantStats } from '@/lib/stats/variants';
import styles from './GameStats.module.css';

const figure = ({ level }: VariantStats, score?: number): string | undefined =>
  score === undefined ? undefined : scoreText(level.measure, Math.round(score));

const COLUMNS: Record<string, (variant: VariantStats) => string | number | undefined> = {
  Played: ({ rounds }) => rounds.length,
  Won: ({ level, won }) => (level.winless ? undefined : won),
  Record: (variant) => figure(variant, variant.record),
  Average: (variant) => figure(variant, variant.average),
};

export function GameStats({
  game,
  variants,
}: {
  game: Manifest;
  variants: readonly VariantStats[];
}): ReactNode {
  const columns = Object.entries(COLUMNS).filter(([, valueOf]) =>
    variants.some((variant) => valueOf(variant) !== undefined),
  );
  return (
    <Card title={game.name} game={game.id}>
      {variants.length === 0 ? (
        <div className={styles.empty}>
          <img src={assetUrl(`art/${game.id}.svg`)} alt="" width={112} height={70} />
          <SiteLink to={game.id}>{`Play your first round of ${game.name}`}</SiteLink>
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
                {['Level', ...columns.map(([heading]) => heading)].map((heading) => (
                  <th key={heading} scope="col">
                    {heading}
                  </th>
                ))}
              </tr>
            </thead>
            <tbody>
              {variants.map((variant) => (
                <tr key={variant.key}>
                  <th scope="row">{variant.name}</th>
                  {columns.map(([heading, valueOf]) => (
                    <td key={heading}>{valueOf(variant) ?? '–'}</td>
                  ))}
                </tr>
              ))}
            </tbody>
          </table>
        </div>
      )}
    </Card>
  );
}
