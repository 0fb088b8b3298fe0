import { ChevronLeft, ChevronRight } from 'lucide-react';
import { type ReactNode, useMemo } from 'react';
import { getWeekStartByLocale } from 'weekstart';
import { IconButton } from '@/components/ui/Button';
import { dateText } from '@/components/ui/dates';
import { Card } from '@/components/ui/CardPage';
import { useToday } from '@/components/ui/useToday';
import { range } from '@/lib/engine/grid';
import { GAMES } from '@/lib/games/catalog';
import { pluralize } from '@/lib/engine/format';
import type { SavedRound } from '@/lib/player/savedRound';
import { calendarOf } from '@/lib/stats/calendar';
import { dailiesOn } from '@/lib/stats/dailies';
import { addDays, type Day, weekdayOf } from '@/lib/stats/days';
import styles from './Calendar.module.css';
import { DailyLinks } from './DailyLinks';
import { RoundList } from './RoundList';
import { useRemembered } from './usePlace';

const A_SUNDAY = '2023-01-01';

interface Props {
  rounds: readonly SavedRound[];
  records: ReadonlySet<SavedRound>;
}

/** A month of play. Choosing a date shows its dailies, which can still be played, and its rounds. */
export function Calendar({ rounds, records }: Props): ReactNode {
  const today = useToday()!;
  const [pressed, choose] = useRemembered<Day | null>('day', null);
  const chosen = pressed ?? today;
  const month = chosen.slice(0, 7);
  const days = useMemo(() => calendarOf(rounds, month), [rounds, month]);
  const ofDay = days.find(({ day }) => day === chosen)!.rounds;
  const nextMonth = addDays(days[days.length - 1].day, 1);
  const weekStart = getWeekStartByLocale(navigator.language);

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
            {dateText(addDays(A_SUNDAY, weekStart + index), { weekday: 'narrow' })}
          </small>
        ))}
        {days.map(({ day, rounds: { length: played }, dailiesWon: dailies }) => (
          <button
            key={day}
            type="button"
            style={{ gridColumn: ((weekdayOf(day) - weekStart + 7) % 7) + 1 }}
            aria-label={`${dateText(day, { dateStyle: 'long' })}: ${pluralize(played, 'round')}, ${pluralize(dailies, 'daily', 'dailies')} won`}
            aria-pressed={day === chosen}
            data-mark={dailies > 0 ? 'daily' : played > 0 ? 'played' : undefined}
            disabled={day > today}
            onClick={() => choose(day)}
          >
            {Number(day.slice(8))}
          </button>
        ))}
      </div>
      <p>{`Tinted days had a round, and gold ones a won daily. ${chosen < today ? `The dailies of ${dateText(chosen)} count as wins, but not in a streak.` : 'Choose a date to see its rounds and play its dailies.'}`}</p>
      {pressed && <DailyLinks dailies={dailiesOn(chosen, GAMES, ofDay)} day={chosen} />}
      {pressed && ofDay.length > 0 && (
        <RoundList
          key={chosen}
          label={`Rounds of ${dateText(chosen)}`}
          rounds={ofDay}
          records={records}
        />
      )}
    </Card>
  );
}
