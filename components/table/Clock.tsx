import { statusOf, timeOf } from '@/lib/engine/round';
import { memo, type ReactNode, useEffect, useRef } from 'react';
import { clockText } from '@/lib/games/words';
import { useSession, useTable } from './context';
import { widthOf } from './Counter';
import styles from './Counter.module.css';

/** Often enough for the hundredths to run, and out of step with them, so that every digit turns. */
const TICK_MS = 67;
/** With no move for this long, nobody is looking, and the face rests until the next. */
const REST_AFTER_MS = 120_000;

/** The round's clock. It writes its own text, so that a tick renders nothing. */
export const Clock = memo(function Clock(): ReactNode {
  const { session } = useTable();
  const running = useSession((state) => state.running);
  const face = useRef<HTMLSpanElement>(null);

  useEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    const { firstChild: figures, style } = face.current!;
    let movedAt = session.now();
    function tick(): void {
      const { round } = session.store.getState();
      const text = clockText(statusOf(round) === 'playing' ? session.now() : timeOf(round));
      figures!.nodeValue = text;
      style.width = `${widthOf(text)}ch`;
      timer =
        running && session.now() - movedAt < REST_AFTER_MS ? setTimeout(tick, TICK_MS) : undefined;
    }
    tick();
    const stop = session.store.subscribe(() => {
      movedAt = session.now();
      if (timer === undefined) tick();
    });
    return () => {
      stop();
      clearTimeout(timer);
    };
  }, [running, session]);

  return (
    <span ref={face} className={styles.figures} role="timer" translate="no">
      {clockText(0)}
    </span>
  );
});

export const CLOCK = <Clock />;
