import { CalendarDays } from 'lucide-react';
import { type ReactNode, useLayoutEffect, useMemo, useRef } from 'react';
import { useKnownRounds } from '@/components/player/context';
import { useSession, useTable } from '@/components/table/context';
import { TableHead } from '@/components/table/TableHead';
import { Button } from '@/components/ui/Button';
import { dailyAddress, writeAddress } from '@/lib/engine/address';
import { range } from '@/lib/engine/grid';
import { Land } from './Land';
import { STOPS } from './lands';
import { nextStage, standingsFrom } from '@/lib/stats/trail';
import styles from './TrailMap.module.css';

/** The whole trail as a picture. It opens at the stage that is next. */
export function TrailMap(): ReactNode {
  const { rules, go } = useTable();
  const note = useSession((state) => state.note);
  const rounds = useKnownRounds();
  const standings = useMemo(() => standingsFrom(rounds), [rounds]);
  const next = nextStage(standings);
  const stars = standings.reduce((sum, standing) => sum + standing.stars, 0);
  const lands = useRef<HTMLDivElement>(null);

  useLayoutEffect(() => {
    const view = lands.current!;
    const stop = view.querySelector<HTMLElement>('[aria-current]')!;
    const offset = stop.getBoundingClientRect().top - view.getBoundingClientRect().top;
    view.scrollTop += offset - (view.clientHeight - stop.offsetHeight) / 2;
    stop.focus({ preventScroll: true });
  }, []);

  /** Leaves the map behind in the history, once, so that Back returns to it. */
  function open(query: string): void {
    if (!history.state?.deeper) history.pushState({ deeper: true }, '');
    go(query);
  }

  return (
    <div className={styles.map}>
      <div className={styles.head}>
        <TableHead />
        <p className={styles.total}>
          {'Stars: '}
          <b>{`${stars} of ${3 * standings.length}`}</b>
        </p>
        <Button onClick={() => open(dailyAddress(rules.level.id, 'today'))}>
          <CalendarDays size={20} />
          Daily
        </Button>
        <p className={styles.note} role="status">
          {note ?? 'Choose a stage. Each win opens the next.'}
        </p>
      </div>
      <div ref={lands} className={styles.lands} role="group" aria-label="Trail map">
        {range(Math.ceil(standings.length / STOPS.length)).map((place) => (
          <Land
            key={place}
            place={place}
            standings={standings.slice(place * STOPS.length, (place + 1) * STOPS.length)}
            next={next}
            onOpen={(stage) => open(writeAddress(rules, { stage }))}
          />
        ))}
      </div>
    </div>
  );
}
