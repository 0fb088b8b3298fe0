import { useEffect, useEffectEvent } from 'react';
import { useTable } from '@/components/table/context';
import { type Round, statusOf } from '@/lib/engine/round';
import { type Coaching, coachingOf } from './coaching';

/** A puzzle that plays itself first waits this long for each character of its sentence, for that to be read. */
const READING_MS = 45;

/** Tells a lesson, a drill or a review how its puzzle goes, and starts one that is to play itself. */
export function useCoaching(round: Round, showMe: () => void): Coaching | undefined {
  const { session } = useTable();
  const coaching = coachingOf(round.deal);
  const { assisted } = round;
  const isSolved = statusOf(round) === 'won';
  const show = useEffectEvent(showMe);

  useEffect(
    () =>
      coaching?.isShown ? session.after(READING_MS * coaching.tip.length, () => show()) : undefined,
    [coaching, session],
  );
  useEffect(() => void (assisted && coaching?.onMissed?.()), [coaching, assisted]);
  useEffect(
    () => void (isSolved && coaching?.onSolved?.(!assisted)),
    [coaching, isSolved, assisted],
  );
  return coaching;
}
