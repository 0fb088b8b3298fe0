import { type ReactNode, useState } from 'react';
import { Select } from '@/components/ui/Select';
import { Card } from '@/components/ui/Sheet';
import { range } from '@/lib/engine/grid';
import { counted, scoreText } from '@/lib/games/words';
import type { Result } from '@/lib/storage/result';
import type { VariantStats } from '@/lib/stats/variants';
import { AsText } from './AsText';
import styles from './Figure.module.css';

const MOST_BARS = 20;
const [WIDTH, FLOOR, TALLEST] = [344, 168, 150];
const PITCH = WIDTH / MOST_BARS;

const OUTCOMES = { won: 'Won', ended: 'Ended', lost: 'Not won', left: 'Left unfinished' };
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

  if (!shown) {
    return (
      <Card title="Recent results">
        <svg className={styles.figure} viewBox={`0 -28 ${WIDTH} 198`} aria-hidden="true">
          {range(MOST_BARS).map((index) => (
            <Bar
              key={index}
              index={index}
              share={0.25 + index / 36 + Math.sin(index * 2) / 7}
              className={styles.blank}
            />
          ))}
        </svg>
        <p>Your last twenty scores will line up here.</p>
      </Card>
    );
  }

  const recent = shown.rounds.slice(-MOST_BARS);
  const highest = Math.max(1, ...recent.map(({ score }) => score));
  const text = (score: number): string => scoreText(shown.level.measure, score);
  const describe = ({ outcome, score, assisted }: Result): string =>
    `${OUTCOMES[outcome]}: ${text(score)}${assisted ? ' (assisted)' : ''}`;
  const classOf = ({ outcome, assisted }: Result): string =>
    outcome === 'lost' || outcome === 'left'
      ? styles.missed
      : assisted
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
        aria-label={`Bar chart of the last ${counted(recent.length, 'round')}, up to ${text(highest)}.`}
      >
        <text y={11}>{text(highest)}</text>
        <path d={`M0 ${FLOOR - TALLEST}h${WIDTH}M0 ${FLOOR}h${WIDTH}`} />
        {recent.map((result, index) => (
          <Bar
            key={result.round}
            index={index}
            share={result.score / highest}
            className={classOf(result)}
            title={describe(result)}
          />
        ))}
      </svg>
      <p>Oldest first. An outlined bar was assisted; a dashed one was not won.</p>
      <AsText summary="The chart as text" lines={recent.map(describe)} />
    </Card>
  );
}
