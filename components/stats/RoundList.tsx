import type { ReactNode } from 'react';
import { SiteLink } from '@/components/frame/SiteLink';
import { Button } from '@/components/ui/Button';
import { momentText } from '@/components/ui/dates';
import { Stars } from '@/components/ui/Stars';
import { roundAddress } from '@/lib/engine/address';
import { GAMES } from '@/lib/games/catalog';
import type { SavedRound } from '@/lib/player/savedRound';
import { variantName } from '@/lib/stats/names';
import { outcomeText } from '@/lib/stats/outcome';
import { isFinished, levelOf } from '@/lib/stats/result';
import styles from './RoundList.module.css';
import { useRemembered } from './usePlace';

const AT_FIRST = 6;

function Row({ round, isRecord }: { round: SavedRound; isRecord: boolean }): ReactNode {
  const [game, level] = [GAMES.find(({ id }) => id === round.game), levelOf(round)];
  if (!game || !level) return null;
  return (
    <li data-game={game.id}>
      <SiteLink className={styles.round} to={game.id} query={roundAddress(round.level, round.id)}>
        <span>
          <b>{game.name}</b>{' '}
          <span>{variantName(level, round) + (round.daily ? ', daily' : '')}</span>
        </span>{' '}
        {!isFinished(round) && round.reach ? (
          <b>Resume</b>
        ) : round.stars === undefined ? (
          <span />
        ) : (
          <Stars count={round.stars} />
        )}{' '}
        <small>{outcomeText(round, level) + (isRecord ? ', a record' : '')}</small>{' '}
        <small>{momentText(round.at)}</small>
      </SiteLink>
    </li>
  );
}

interface Props {
  label: string;
  /** Oldest first. */
  rounds: readonly SavedRound[];
  /** The rounds that were a record in their time. */
  records: ReadonlySet<SavedRound>;
}

/** Rounds, latest first. Each opens its card, or resumes. */
export function RoundList({ label, rounds, records }: Props): ReactNode {
  const [count, setCount] = useRemembered(label, AT_FIRST);
  return (
    <>
      <ul className={styles.rounds} aria-label={label}>
        {rounds
          .slice(-count)
          .reverse()
          .map((round) => (
            <Row key={round.id} round={round} isRecord={records.has(round)} />
          ))}
      </ul>
      {rounds.length > count && <Button onClick={() => setCount(count * 4)}>Show more</Button>}
    </>
  );
}
