import { X } from 'lucide';
import { type KeyboardEvent, type ReactNode, useLayoutEffect, useRef } from 'react';
import { Button, IconButton } from '@/components/ui/Button';
import { dateText, momentText } from '@/components/ui/dates';
import { handOverFocus } from '@/components/ui/focus';
import { Stars } from '@/components/ui/Stars';
import { dealAddress } from '@/lib/engine/address';
import { dailyDate } from '@/lib/engine/daily';
import { lengthOf, statusOf, winningRound } from '@/lib/engine/round';
import { counted } from '@/lib/games/words';
import type { Ending } from '@/lib/session/session';
import { useStreak } from '../../stats/useStreak';
import { useTable } from '../context';
import { ShareResult } from '../share/ShareResult';
import { NextDaily } from './NextDaily';
import styles from './Result.module.css';
import { useVerdict } from './useVerdict';

const TITLES = {
  won: 'You won',
  ended: 'Round over',
  lost: 'Not this time',
  left: 'Left unfinished',
};

/** All about an ended round, over its board. It is not modal: the rest of the page still works. */
export function ResultCard({ ending }: { ending: Ending }): ReactNode {
  const { level, session, go, answer } = useTable();
  const { result, round, past } = ending;
  const { race, summary, record, isRecord } = useVerdict(ending, true);
  const day = dailyDate(result.round);
  const streak = useStreak();
  const card = useRef<HTMLElement>(null);
  const close = (): void => session.showCard(null);

  useLayoutEffect(() => {
    const element = card.current!;
    element.focus({ preventScroll: true });
    return () => handOverFocus(element);
  }, [ending]);

  function nextRound(): void {
    const { round: onTable } = session.store.getState();
    if (level.after) go(level.after(ending), true);
    else if (statusOf(onTable) === 'playing' && lengthOf(onTable) === 0) close();
    else session.next();
  }

  function onKeyDown(event: KeyboardEvent): void {
    const { key, target } = event;
    if (key === 'Escape' && !(target as Element).closest('dialog')) close();
    // A key that was meant for the round must not scroll the page.
    if (target === card.current && /^( |Arrow.*)$/.test(key)) event.preventDefault();
  }

  const wantsRetry = level.game.forRetrying && result.outcome === 'lost' && !race && !day;
  const tryAgain = round && (
    <Button
      tone={wantsRetry ? 'accent' : 'plain'}
      onClick={() => (race ? answer('race') : go(dealAddress(level.game, round.deal), true))}
    >
      Try again
    </Button>
  );
  const standing = result.late ? 'not part of a streak' : `streak: ${counted(streak, 'day')}`;
  const when = day ? `Daily for ${dateText(day)} · ${standing}` : past && momentText(result.at);

  return (
    <section
      ref={card}
      className={styles.card}
      aria-label="Result"
      tabIndex={-1}
      data-card
      onKeyDown={onKeyDown}
    >
      <div className={styles.verdict}>
        <h2>{race?.title ?? TITLES[result.outcome]}</h2>
        {result.stars !== undefined && <Stars count={result.stars} arriving />}
        <p className={styles.summary}>{summary}</p>
        {record && (
          <p className={styles.record} data-new={isRecord || undefined}>
            {record}
          </p>
        )}
        {race && <p>{race.rival}</p>}
        {when && <p>{when}</p>}
        {!round && <p>Its moves are no longer kept.</p>}
      </div>
      <div className={styles.actions}>
        {race && round ? (
          <Button tone="accent" onClick={() => session.watch({ round, rival: race.round })}>
            Side by side
          </Button>
        ) : (
          day && <NextDaily late={result.late} />
        )}
        {wantsRetry && tryAgain}
        <Button tone={race || day || wantsRetry ? 'plain' : 'accent'} onClick={nextRound}>
          Next round
        </Button>
        {round && (
          <>
            {!wantsRetry && tryAgain}
            <Button onClick={() => session.watch({ round })}>Review</Button>
            <ShareResult ending={ending} race={race?.rival} />
            {result.outcome === 'lost' && level.game.winningLine && (
              <Button onClick={() => session.watch({ round: winningRound(round) })}>
                Watch a win
              </Button>
            )}
          </>
        )}
      </div>
      <IconButton icon={X} label="Close result" tone="quiet" onClick={close} />
    </section>
  );
}
