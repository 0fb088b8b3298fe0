import { type ReactNode, useState } from 'react';
import { Select } from '@/components/ui/Select';
import { Card } from '@/components/ui/CardPage';
import { scoreText } from '@/lib/engine/scores';
import { outcomeText } from '@/lib/stats/outcome';
import { pluralize } from '@/lib/engine/format';
import type { Result } from '@/lib/stats/result';
import type { VariantStats } from '@/lib/stats/variants';
import { AsText } from './AsText';
import styles from './Figure.module.css';

const MOST_BARS = 20;
const [WIDTH, FLOOR, TALLEST] = [344, 168, 150];
const PITCH = WIDTH / MOST_BARS;

const lastPlayed = ({ rounds }: VariantStats): number => rounds[rounds.length - 1].at;

function Bar({
  index,
  share,
  className,
  title,
}: {
  index: number;
  share: number;
  className: string;
  title?: string;
}): ReactNode {
  const height = Math.max(3, share * TALLEST);
  return (
    <rect
      x={index * PITCH + 2}
      y={FLOOR - height}
      width={PITCH - 4}
      height={height}
      rx={3}
      className={className}
    >
      {title && <title>{title}</title>}
    </rect>
  );
}

/** The latest scores of one level and size: at first, the one played last. */
export function Chart({ variants }: { variants: readonly VariantStats[] }): ReactNode {
  const [key, setKey] = useState('');
  const shown =
    variants.find((variant) => variant.key === key) ??
    variants.toSorted((a, b) => lastPlayed(b) - lastPlayed(a)).at(0);

  if (!shown) return null;

  const recent = shown.rounds.slice(-MOST_BARS);
  const highest = Math.max(1, ...recent.map(({ score }) => score));
  const text = (score: number): string => scoreText(shown.level.measure, score);
  const describe = (result: Result): string => outcomeText(result, shown.level);
  const classOf = ({ outcome, assisted, again }: Result): string =>
    outcome === 'lost' || outcome === 'unfinished'
      ? styles.missed
      : assisted || again
        ? styles.assisted
        : styles.filled;
  const options = variants.map(({ key, game, name }) => ({
    value: key,
    name: `${game.name} ${name}`,
  }));

  return (
    <Card title="Recent results" game={shown.game.id}>
      <Select label="Game" options={options} value={shown.key} onChange={setKey} />
      <svg
        className={styles.figure}
        viewBox={`0 0 ${WIDTH} 170`}
        role="img"
        aria-label={`Bar chart of the last ${pluralize(recent.length, 'round')}, up to ${text(highest)}.`}
      >
        <text y={11}>{text(highest)}</text>
        <path d={`M0 ${FLOOR - TALLEST}h${WIDTH}M0 ${FLOOR}h${WIDTH}`} />
        {recent.map((result, index) => (
          <Bar
            key={result.id}
            index={index}
            share={result.score / highest}
            className={classOf(result)}
            title={describe(result)}
          />
        ))}
      </svg>
      <p>Oldest first. An outlined bar was assisted or played again; a dashed one was not won.</p>
      <AsText summary="The chart as text" lines={recent.map(describe)} />
    </Card>
  );
}
