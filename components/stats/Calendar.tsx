import type { ReactNode } from 'react';
import { Card } from '@/components/ui/Sheet';
import { counted } from '@/lib/games/words';
import { type Day, today } from '@/lib/stats/days';
import type { Result } from '@/lib/storage/result';
import { calendarOf, type DayStats } from '@/lib/stats/calendar';
import { AsText } from './AsText';
import styles from './Figure.module.css';

const PITCH = 26;
const [LEFT, TOP] = [30, 16];
/** The rounds in a day that earn each deeper shade. */
const SHADES = [1, 3, 6, 12];

const MONTH = new Intl.DateTimeFormat('en', { month: 'short', timeZone: 'UTC' });
const monthOf = (day: Day): string => MONTH.format(new Date(day));

function describe({ day, played, won }: DayStats): string {
  return `${Number(day.slice(8))} ${monthOf(day)}: ${counted(played, 'round')}, ${won} won`;
}

export function Calendar({ rounds }: { rounds: readonly Result[] }): ReactNode {
  const days = calendarOf(rounds, today());
  const active = days.filter(({ played }) => played > 0);
  const caption =
    active.length > 0
      ? `You played on ${counted(active.length, 'day')}. Deeper squares had more rounds.`
      : 'Each day that you play lights up a square.';

  return (
    <Card title="The last twelve weeks">
      <svg
        className={styles.figure}
        viewBox="0 0 344 198"
        role="img"
        aria-label={`Calendar. ${caption}`}
      >
        {['Mon', 'Wed', 'Fri', 'Sun'].map((name, index) => (
          <text key={name} y={TOP + 2 * index * PITCH + 15}>
            {name}
          </text>
        ))}
        {days.map((stats, index) => {
          const [x, y] = [LEFT + Math.floor(index / 7) * PITCH, TOP + (index % 7) * PITCH];
          const depth = SHADES.filter((least) => stats.played >= least).length;
          const startsMonth = index % 7 === 0 && Number(stats.day.slice(8)) <= 7;
          return (
            <g key={stats.day}>
              {startsMonth && (
                <text x={x} y={10}>
                  {monthOf(stats.day)}
                </text>
              )}
              <rect
                x={x}
                y={y}
                width={22}
                height={22}
                rx={5}
                className={depth ? styles.filled : styles.blank}
                fillOpacity={depth ? 0.2 + depth * 0.2 : 1}
              >
                <title>{describe(stats)}</title>
              </rect>
            </g>
          );
        })}
      </svg>
      <p>{caption}</p>
      {active.length > 0 && <AsText summary="The calendar as text" lines={active.map(describe)} />}
    </Card>
  );
}
