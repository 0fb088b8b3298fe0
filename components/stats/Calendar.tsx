import { ChevronLeft, ChevronRight } from 'lucide';
import { type ReactNode, useMemo, useState } from 'react';
import { IconButton } from '@/components/ui/Button';
import { dateText } from '@/components/ui/dates';
import { Card } from '@/components/ui/Sheet';
import { useToday } from '@/components/ui/useToday';
import { range } from '@/lib/engine/grid';
import { GAMES } from '@/lib/games/catalog';
import { counted } from '@/lib/games/words';
import { calendarOf } from '@/lib/stats/calendar';
import { dailiesOn } from '@/lib/stats/dailies';
import { addDays, weekdayOf } from '@/lib/stats/days';
import type { Result } from '@/lib/storage/result';
import { saves } from '@/lib/stores/saves';
import styles from './Calendar.module.css';
import { DailyLinks } from './DailyLinks';

const A_MONDAY = '2024-01-01';

/** A month of play. Choosing a date shows its dailies, which can still be played. */
export function Calendar({
  rounds,
  all,
}: {
  rounds: readonly Result[];
  all: ReadonlyMap<string, Result>;
}): ReactNode {
  const today = useToday()!;
  const [chosen, choose] = useState(today);
  const month = chosen.slice(0, 7);
  const days = useMemo(() => calendarOf(rounds, month), [rounds, month]);
  const ofDay = useMemo(
    () => Object.fromEntries([...all].filter(([key]) => key.includes(chosen))),
    [all, chosen],
  );
  const nextMonth = addDays(days[days.length - 1].day, 1);

  return (
    <Card title="Calendar">
      <div className={styles.month} data-focus-group>
        <IconButton
          icon={ChevronLeft}
          label="Month before"
          onClick={() => choose(addDays(days[0].day, -1))}
        />
        <b aria-live="polite">{dateText(chosen, { month: 'long', year: 'numeric' })}</b>
        <IconButton
          icon={ChevronRight}
          label="Month after"
          disabled={nextMonth > today}
          onClick={() => choose(nextMonth)}
        />
      </div>
      <div className={styles.days}>
        {range(7).map((index) => (
          <small key={index} aria-hidden="true">
            {dateText(addDays(A_MONDAY, index), { weekday: 'narrow' })}
          </small>
        ))}
        {days.map(({ day, played, dailies }) => (
          <button
            key={day}
            type="button"
            style={{ gridColumn: weekdayOf(day) + 1 }}
            aria-label={`${dateText(day, { dateStyle: 'long' })}: ${counted(played, 'round')}, ${counted(dailies, 'daily', 'dailies')} won`}
            aria-pressed={day === chosen}
            data-mark={dailies > 0 ? 'daily' : played > 0 ? 'played' : undefined}
            disabled={day > today}
            onClick={() => choose(day)}
          >
            {Number(day.slice(8))}
          </button>
        ))}
      </div>
      <p>{`Tinted days had a round, and gold ones a won daily. ${chosen < today ? `The dailies of ${dateText(chosen)} count as wins, but not in a streak.` : 'Choose a date to play its dailies.'}`}</p>
      <DailyLinks dailies={dailiesOn(chosen, GAMES, ofDay, saves.all())} day={chosen} />
    </Card>
  );
}
