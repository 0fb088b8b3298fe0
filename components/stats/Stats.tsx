'use client';

import { type ReactNode, useMemo } from 'react';
import { Sheet } from '@/components/ui/Sheet';
import { GAMES } from '@/lib/games/catalog';
import { counted, grouped } from '@/lib/games/words';
import { runsOf, streakNow } from '@/lib/stats/streak';
import { roundsPlayed, statsOf } from '@/lib/stats/variants';
import type { Result } from '@/lib/storage/result';
import { bests } from '@/lib/stores/bests';
import { Calendar } from './Calendar';
import { Chart } from './Chart';
import { GameStats } from './GameStats';
import { History } from './History';
import styles from './Stats.module.css';
import { useResults } from './useResults';
import { useStreak } from './useStreak';
import { useTidying } from './useTidying';

function Figures({ all }: { all: ReadonlyMap<string, Result> }): ReactNode {
  const allBests = bests.useRecords(({ records }) => records);
  const rounds = useMemo(() => roundsPlayed(all.values()), [all]);
  const variants = useMemo(
    () => GAMES.flatMap((game) => statsOf(game, rounds, allBests)),
    [rounds, allBests],
  );
  const runs = useMemo(() => runsOf(rounds), [rounds]);
  // The journal knows the streak even when the archive cannot be read.
  const streak = Math.max(useStreak(), streakNow(runs));
  const totals = {
    'Rounds played': grouped(rounds.length),
    Won: grouped(rounds.filter(({ outcome }) => outcome === 'won').length),
    'Current streak': counted(streak, 'day'),
    'Best streak': counted(
      runs.reduce((most, { length }) => Math.max(most, length), streak),
      'day',
    ),
  };

  return (
    <>
      <div>
        <dl className={styles.totals}>
          {Object.entries(totals).map(([name, value]) => (
            <div key={name}>
              <dt>{name}</dt>
              <dd>{value}</dd>
            </div>
          ))}
        </dl>
        <p className={styles.note}>
          A streak is the days in a row on which you won one of that day’s dailies.
        </p>
      </div>
      <History rounds={rounds} />
      <Calendar rounds={rounds} all={all} />
      {GAMES.map((game) => (
        <GameStats
          key={game.id}
          game={game}
          variants={variants.filter((variant) => variant.game === game)}
        />
      ))}
      <Chart variants={variants.filter((variant) => variant.rounds.length > 0)} />
    </>
  );
}

export function Stats(): ReactNode {
  const all = useResults();
  useTidying();
  return <Sheet title="Stats">{all && <Figures all={all} />}</Sheet>;
}
