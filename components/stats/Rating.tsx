import type { ReactNode } from 'react';
import { SiteLink } from '@/components/frame/SiteLink';
import { useAttempts } from '@/components/puzzle/useAttempts';
import { momentText } from '@/components/ui/dates';
import { pluralize } from '@/lib/engine/format';
import type { Game } from '@/lib/engine/game';
import { attemptOf, distinctAttempts } from '@/lib/stats/attempts';
import { ratingAfter, ratingsAlong } from '@/lib/stats/rating';
import type { Result } from '@/lib/stats/result';
import { themesAmong, type ThemeStanding } from '@/lib/stats/themes';
import { AsText } from './AsText';
import styles from './Figure.module.css';

const [WIDTH, TOP, FLOOR] = [344, 16, 96];
/** The graph's text lists no more ratings than this. */
const MOST_LINES = 20;

function Theme({
  game,
  name,
  standing,
}: {
  game: Game;
  name: string;
  standing: ThemeStanding;
}): ReactNode {
  const { theme, solved, tried } = standing;
  return (
    <p>
      <span>{`${name} theme: `}</span>
      <SiteLink to={game.id} query={`level=puzzles&theme=${encodeURIComponent(theme)}`}>
        {theme}
      </SiteLink>
      <span>{`, ${solved} of ${tried} solved.`}</span>
    </p>
  );
}

/** A game's puzzle rating over time, with the player's best and worst themes. */
export function Rating({ game, rounds }: { game: Game; rounds: readonly Result[] }): ReactNode {
  const latest = useAttempts(game.id);
  if (latest.length === 0) return null;
  const results = rounds.filter((round) => round.game === game.id);
  const attempts = distinctAttempts([
    ...latest,
    ...results.flatMap((result) => attemptOf(result) ?? []),
  ]);
  const ratings = ratingsAlong(attempts);
  const [least, most] = [Math.min, Math.max].map((pick) =>
    ratings.reduce((one, other) => pick(one, other)),
  );
  const pointOf = (rating: number, place: number): string =>
    `${(WIDTH * place) / attempts.length},${FLOOR - ((FLOOR - TOP) * (rating - least)) / Math.max(1, most - least)}`;
  const themes = themesAmong(results);
  const [best, worst] = [themes.at(0), themes.at(-1)];
  const differ = best && worst && best.solved / best.tried > worst.solved / worst.tried;

  return (
    <div className={styles.rating}>
      <h3>{`Puzzle rating: ${ratingAfter(latest)}`}</h3>
      <svg
        className={styles.figure}
        viewBox={`0 0 ${WIDTH} 112`}
        role="img"
        aria-label={`Line chart of the rating over ${pluralize(attempts.length, 'puzzle')}, between ${least} and ${most}.`}
      >
        <text y={11}>{most}</text>
        <text y={109}>{least}</text>
        <text x={WIDTH} y={109} textAnchor="end">
          {`${attempts.filter(({ missed }) => !missed).length} of ${attempts.length} solved`}
        </text>
        <path d={`M0 ${TOP}h${WIDTH}M0 ${FLOOR}h${WIDTH}`} />
        <polyline className={styles.line} points={ratings.map(pointOf).join(' ')} />
      </svg>
      {differ && <Theme game={game} name="Best" standing={best} />}
      {differ && <Theme game={game} name="Worst" standing={worst} />}
      <AsText
        summary="The latest ratings as text"
        lines={attempts
          .slice(-MOST_LINES)
          .map(
            ({ at, missed }, place, shown) =>
              `${momentText(at)}: ${missed ? 'missed' : 'solved'}, ${ratings.at(place - shown.length)}`,
          )}
      />
    </div>
  );
}
