import { type ReactNode, Suspense, useEffect, useMemo, useState } from 'react';
import { useStore } from 'zustand';
import { usePlayer } from '@/components/player/context';
import { Button } from '@/components/ui/Button';
import { dealAddress } from '@/lib/engine/address';
import type { Moment, Review } from '@/lib/engine/review';
import { lengthOf, movesAfter, playAll, startRound, stateOf, statusOf } from '@/lib/engine/round';
import { notify } from '@/lib/page/notices';
import { noteDrillTry } from '@/lib/player/drills';
import { REAL_CLOCK } from '@/lib/session/clock';
import { createPlayback } from '@/lib/session/playback';
import { practiceSaver } from '@/lib/session/saver';
import type { Watching } from '@/lib/session/sessionTypes';
import { reviewRound } from '@/lib/workers/reviewRound';
import { type TableValue, useTable } from '../context';
import { useRivalName } from '../race/useRivalName';
import { MomentTry, tableFor } from './MomentTry';
import { ReplayLayout } from './ReplayLayout';
import { Graph } from './Graph';
import { ReplayBoard } from './ReplayBoard';
import styles from './Replay.module.css';
import { ReplayControls } from './ReplayControls';

/** A round's replay, with its graph and the moments worth looking at, or the level's own account of it. */
export function RoundReview({ round, own, isExample }: Watching): ReactNode {
  const table = useTable();
  const { view, level, session, go } = table;
  const player = usePlayer();
  const { Transcript, ReviewButtons } = view;
  const name = useRivalName(round);
  const isReviewed = !Transcript && !isExample;
  const playback = useMemo(() => createPlayback(round, REAL_CLOCK), [round]);
  const { round: shown, playing } = useStore(playback.store);
  const [review, setReview] = useState<Review>({ lines: [] });
  const { moments = [], verdict = 'Looking at the round…' } = review;
  const moment = playing ? undefined : moments.find(({ step }) => step === lengthOf(shown));
  const [revealed, setRevealed] = useState<Moment>();
  const [trying, setTrying] = useState<TableValue>();
  const isRevealed = moment !== undefined && moment === revealed;

  useEffect(() => {
    playback.play();
    return playback.pause;
  }, [playback]);
  useEffect(() => (isReviewed ? reviewRound(round, setReview) : undefined), [round, isReviewed]);

  function playFromHere(): void {
    // Played afresh, so that nothing lies ahead to be redone.
    const soFar = playAll(startRound(round.rules, round.deal, 'practice'), movesAfter(shown, 0));
    session.start(practiceSaver(soFar));
  }

  /** A moment of the player's own that they did not find becomes a drill. */
  function miss({ puzzle }: Moment): void {
    if (own) noteDrillTry(player, { game: level.game.id, puzzle }, false);
  }

  const stopTrying = (): void => setTrying(undefined);

  function tryMoment(tried: Moment): void {
    const callbacks = { onMissed: () => miss(tried), onClose: stopTrying };
    tableFor(tried, table, player, callbacks).then(setTrying, () => notify('unloaded'));
  }

  function reveal(asked: Moment): void {
    miss(asked);
    setRevealed(asked);
  }

  if (trying) return <MomentTry table={trying} onClose={stopTrying} />;
  return (
    <ReplayLayout
      title={isExample ? 'solution' : own ? 'review' : `replay${name ? `: ${name}` : ''}`}
      boards={<ReplayBoard playback={playback} hint={isRevealed ? moment.mark : moment?.played} />}
    >
      <ReplayControls
        playback={playback}
        graph={isReviewed && <Graph {...review} steps={playback.length} step={lengthOf(shown)} />}
      />
      {isExample && <p className={styles.words}>Here is one way to win this deal.</p>}
      {isReviewed && (
        <>
          <p className={styles.words} role="status">
            {isRevealed ? moment.advice : (moment?.words ?? verdict)}
          </p>
          <div className={styles.moments} role="group" aria-label="Moments">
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
      <div className={styles.buttons} data-three={moment && ''}>
        {moment && (
          <>
            <Button tone="accent" onClick={() => tryMoment(moment)}>
              Find a better move
            </Button>
            <Button disabled={isRevealed} onClick={() => reveal(moment)}>
              Show me
            </Button>
          </>
        )}
        <Button
          tone={moment ? 'plain' : 'accent'}
          disabled={statusOf(shown) !== 'playing'}
          onClick={playFromHere}
        >
          Play from here
        </Button>
        {!moment && (
          <Button onClick={() => go(dealAddress(round.rules, round.deal), { afresh: true })}>
            Try this deal
          </Button>
        )}
        <Suspense>{ReviewButtons && <ReviewButtons state={stateOf(shown)} />}</Suspense>
      </div>
      {Transcript && <Transcript round={round} />}
    </ReplayLayout>
  );
}
