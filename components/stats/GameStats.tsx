import type { ReactNode } from 'react';
import { Card } from '@/components/ui/CardPage';
import type { Game } from '@/lib/engine/game';
import { scoreText } from '@/lib/engine/scores';
import type { Result } from '@/lib/stats/result';
import type { VariantStats } from '@/lib/stats/variants';
import styles from './GameStats.module.css';
import { Rating } from './Rating';

const figure = ({ level }: VariantStats, score?: number): string | undefined =>
  score === undefined ? undefined : scoreText(level.measure, Math.round(score));

const COLUMNS: Record<string, (variant: VariantStats) => string | number | undefined> = {
  Played: ({ rounds }) => rounds.length,
  Won: ({ level, won }) => (level.endless || level.hasPuzzles || level.isMade ? undefined : won),
  Record: (variant) => figure(variant, variant.record),
  Average: (variant) => figure(variant, variant.average),
};

export function GameStats({
  game,
  variants,
  rounds,
}: {
  game: Game;
  variants: readonly VariantStats[];
  rounds: readonly Result[];
}): ReactNode {
  const columns = Object.entries(COLUMNS).filter(([, valueOf]) =>
    variants.some((variant) => valueOf(variant) !== undefined),
  );
  if (variants.length === 0) return null;
  return (
    <Card title={game.name} game={game.id}>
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
      <Rating game={game} rounds={rounds} />
    </Card>
  );
}
