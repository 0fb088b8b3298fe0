'use client';

import { type ReactNode, useMemo } from 'react';
import { WhoIsPlaying } from '@/components/player/WhoIsPlaying';
import { Card, CardPage } from '@/components/ui/CardPage';
import { GAMES } from '@/lib/games/catalog';
import { pluralize, formatNumber } from '@/lib/engine/format';
import { everyRecord } from '@/lib/stats/records';
import { statsOf } from '@/lib/stats/variants';
import { Calendar } from './Calendar';
import { Chart } from './Chart';
import { GameStats } from './GameStats';
import { RoundList } from './RoundList';
import styles from './Stats.module.css';
import { type History, useHistory } from './useHistory';
import { useRememberedScroll } from './usePlace';
import { useStreak } from './useStreak';
import { WeakSpot } from './WeakSpot';

function missingText(isWhole: boolean, missingWins: number): string | undefined {
  if (!isWhole)
    return 'Your older rounds cannot be read just now, so the lists, tables and calendar show only some. Your wins, records and streaks are whole.';
  if (missingWins > 0)
    return `The rounds of ${pluralize(missingWins, 'win')} are not in this browser, so the lists, tables and calendar leave them out. Import an export that has them to bring them back.`;
}

function Figures({ rounds, isWhole, wins }: History): ReactNode {
  const played = useMemo(() => rounds.filter((round) => round.played), [rounds]);
  const records = useMemo(() => everyRecord(rounds), [rounds]);
  const variants = useMemo(() => GAMES.flatMap((game) => statsOf(game, rounds)), [rounds]);
  const streak = useStreak();
  useRememberedScroll();

  const missingWins = Math.max(0, wins - variants.reduce((sum, { won }) => sum + won, 0));
  const missing = missingText(isWhole, missingWins);
  const count = variants.reduce((sum, variant) => sum + variant.rounds.length, missingWins);
  const totals = {
    'Rounds played': formatNumber(count) + (missing ? '+' : ''),
    Won: formatNumber(wins),
    'Current streak': pluralize(streak.current, 'day'),
    'Best streak': pluralize(streak.best, 'day'),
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
        {streak.best === 0 && (
          <p className={styles.note}>
            A streak is the days in a row on which you won one of that day’s dailies.
          </p>
        )}
        {missing && <p className={styles.missing}>{missing}</p>}
      </div>
      <WeakSpot rounds={rounds} />
      <Card title="History">
        {played.length === 0 && (
          <p>A clean slate. Each round that you play will be here, to see again.</p>
        )}
        <RoundList label="Recent rounds" rounds={played} records={records} />
      </Card>
      <Calendar rounds={played} records={records} />
      {GAMES.map((game) => (
        <GameStats
          key={game.id}
          game={game}
          rounds={rounds}
          variants={variants.filter((variant) => variant.game === game)}
        />
      ))}
      <Chart
        variants={variants.filter(
          ({ rounds, level }) => rounds.length > 0 && !level.hasPuzzles && !level.isMade,
        )}
      />
    </>
  );
}

export function Stats(): ReactNode {
  const history = useHistory();
  return (
    <CardPage title="Stats" beside={<WhoIsPlaying />}>
      {history && <Figures {...history} />}
    </CardPage>
  );
}
