import { type ReactNode, useEffect, useMemo, useState } from 'react';
import { useStore } from 'zustand';
import { Button } from '@/components/ui/Button';
import { dealAddress } from '@/lib/engine/address';
import type { Review } from '@/lib/engine/review';
import {
  lengthOf,
  movesAfter,
  playAll,
  type Round,
  startRound,
  statusOf,
} from '@/lib/engine/round';
import { REAL_CLOCK } from '@/lib/session/clock';
import { markWatched } from '@/lib/session/keeper';
import { createPlayback } from '@/lib/session/playback';
import { practiceSeat } from '@/lib/session/seat';
import { watchReview } from '@/lib/solver/reviewing';
import { useTable } from '../context';
import type { Extras } from '../level';
import { Frame } from './Frame';
import { Graph } from './Graph';
import { Screen } from './Screen';
import styles from './Theatre.module.css';
import { Transport } from './Transport';

/** A round's replay, with its graph and the moments worth looking at, or the level's own account of it. */
export function Reviewing({
  round,
  Account,
}: { round: Round } & Pick<Extras, 'Account'>): ReactNode {
  const { session, go } = useTable();
  const playback = useMemo(() => createPlayback(round, REAL_CLOCK), [round]);
  const { round: shown, playing } = useStore(playback.store);
  const [review, setReview] = useState<Review>({ lines: [] });
  const { moments = [], verdict = 'Looking at the round…' } = review;
  const moment = playing ? undefined : moments.find(({ step }) => step === lengthOf(shown));

  useEffect(() => {
    markWatched(round);
    playback.play();
    return playback.pause;
  }, [round, playback]);
  useEffect(() => (Account ? undefined : watchReview(round, setReview)), [round, Account]);

  function playFromHere(): void {
    // Played afresh, so that nothing lies ahead to be redone.
    const soFar = playAll(startRound(round.game, round.deal, 'practice'), movesAfter(shown, 0));
    session.sit({ ...practiceSeat(soFar), note: 'Practice: it counts no win.' });
  }

  return (
    <Frame title="review" screens={<Screen playback={playback} hint={moment?.mark} />}>
      <Transport
        playback={playback}
        graph={!Account && <Graph {...review} steps={playback.length} step={lengthOf(shown)} />}
      />
      {!Account && (
        <>
          <p className={styles.words} role="status">
            {moment?.words ?? verdict}
          </p>
          <div className={styles.buttons} role="group" aria-label="Moments">
            {moments.map((one) => (
              <Button
                key={one.step}
                aria-pressed={one === moment}
                onClick={() => playback.seek(one.step)}
              >
                {one.name}
              </Button>
            ))}
          </div>
        </>
      )}
      <div className={styles.buttons}>
        <Button tone="accent" disabled={statusOf(shown) !== 'playing'} onClick={playFromHere}>
          Play from here
        </Button>
        <Button onClick={() => go(dealAddress(round.game, round.deal), true)}>Try this deal</Button>
      </div>
      {Account && <Account round={round} />}
    </Frame>
  );
}
