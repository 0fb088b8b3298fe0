import { type ReactNode, useState } from 'react';
import { SiteLink } from '@/components/frame/SiteLink';
import { Button } from '@/components/ui/Button';
import { momentText } from '@/components/ui/dates';
import { Card } from '@/components/ui/Sheet';
import { Stars } from '@/components/ui/Stars';
import { roundAddress } from '@/lib/engine/address';
import { dailyDate } from '@/lib/engine/daily';
import { GAMES } from '@/lib/games/catalog';
import { outcomeText } from '@/lib/stats/outcome';
import { resumable } from '@/lib/stats/unfinished';
import { variantName } from '@/lib/stats/names';
import type { Result } from '@/lib/storage/result';
import { results } from '@/lib/stores/results';
import { saves } from '@/lib/stores/saves';
import styles from './History.module.css';

const AT_FIRST = 6;

function Row({ result }: { result: Result }): ReactNode {
  const game = GAMES.find(({ id }) => id === result.game);
  const level = game?.levels.find(({ id }) => id === result.level);
  if (!game || !level) return null;
  // The first release kept neither the seed nor the moves of a round that was left.
  const canResume = result.outcome === 'left' && result.seed !== undefined;
  return (
    <li data-game={game.id}>
      <SiteLink className={styles.round} to={game.id} query={roundAddress(result, result.round)}>
        <span>
          <b>{game.name}</b>{' '}
          <span>{variantName(level, result) + (dailyDate(result.round) ? ', daily' : '')}</span>
        </span>{' '}
        {canResume ? (
          <b>Resume</b>
        ) : result.stars === undefined ? (
          <span />
        ) : (
          <Stars count={result.stars} />
        )}{' '}
        <small>
          {outcomeText(result, level.measure) + (result.beat === undefined ? '' : ', a record')}
        </small>{' '}
        <small>{momentText(result.at)}</small>
      </SiteLink>
    </li>
  );
}

/** The latest rounds, with those that are still saved. Each opens its card, or resumes. */
export function History({ rounds }: { rounds: readonly Result[] }): ReactNode {
  const [count, setCount] = useState(AT_FIRST);
  const saved = resumable(
    saves.useRecords(({ records }) => records),
    results.all(),
  )
    .filter(({ played }) => played)
    .map((save): Result => ({ ...save, outcome: 'left', period: 0 }));
  const others = rounds
    .slice(-count - saved.length)
    .filter(({ round }) => !saved.some((save) => save.round === round));
  const latest = [...saved, ...others].sort((a, b) => b.at - a.at).slice(0, count);

  return (
    <Card title="History">
      {latest.length === 0 && (
        <p>A clean slate. Each round that you play will be here, to see again.</p>
      )}
      <ul className={styles.rounds} aria-label="Recent rounds">
        {latest.map((result) => (
          <Row key={result.round} result={result} />
        ))}
      </ul>
      {rounds.length + saved.length > count && (
        <Button onClick={() => setCount(count * 4)}>Show more</Button>
      )}
    </Card>
  );
}
