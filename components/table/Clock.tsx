import { statusOf, timeOf } from '@/lib/engine/round';
import { memo, type ReactNode, useEffect, useRef } from 'react';
import { clockText } from '@/lib/engine/scores';
import { shownRound } from '@/lib/session/shownRound';
import { useSession, useTable } from './context';
import { widthOf } from './Counter';
import styles from './Counter.module.css';

/** It is no multiple of 10, so that the last digit is seen to change. */
const TICK_MS = 67;
/** After this long with no move, the text stops changing until the next move. The clock itself runs on. */
const REST_AFTER_MS = 120_000;

/** The round's clock. It writes its own text, so that a tick renders nothing. */
const Clock = memo(function Clock(): ReactNode {
  const { session } = useTable();
  const running = useSession((state) => state.running);
  const face = useRef<HTMLSpanElement>(null);

  useEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    const { firstChild: figures, style } = face.current!;
    let movedAt = session.now();
    function tick(): void {
      const state = session.store.getState();
      const round = shownRound(state);
      const isInPlay = round === state.round && statusOf(round) === 'playing';
      const text = clockText(isInPlay ? session.now() : timeOf(round));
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
