import { memo, type ReactNode, Suspense } from 'react';
import { useFacts } from '@/components/player/context';
import { Button } from '@/components/ui/Button';
import { dateText } from '@/components/ui/dates';
import { lazyPart, useOnceLoaded } from '@/components/ui/lazyPart';
import { isPractice, roundAddress } from '@/lib/engine/address';
import { lengthOf, nextMove, statusOf } from '@/lib/engine/round';
import { endsOnCard } from '@/lib/session/ending';
import type { Ending, SessionState } from '@/lib/session/sessionTypes';
import { resumableBeside } from '@/lib/session/tries';
import { useSession, useTable } from './context';
import styles from './StatusLine.module.css';

const ResultLine = lazyPart(async () => (await import('./result/ResultLine')).ResultLine);

/** The id of the unfinished round that the first move of this one would send to the history. */
function useSaveToResume(): string | undefined {
  const fresh = useSession(({ round }) =>
    lengthOf(round) > 0 || nextMove(round) || isPractice(round.rules, round.deal) ? null : round,
  );
  return useFacts((facts) => (fresh ? resumableBeside(facts, fresh)?.id : undefined));
}

/** The last result, unless its card is open or about to open. A typed position that was solved keeps its own message. */
function resultToShow({ last, card, round, rival, hasShownCard }: SessionState): Ending | null {
  if (card) return null;
  if (last?.round !== round) return last;
  if (!hasShownCard && endsOnCard(round, rival !== undefined)) return null;
  return statusOf(round) === 'won' && isPractice(round.rules, round.deal) ? null : last;
}

/** The line for notes, messages and the last result. Its room is always kept, so that nothing moves. */
export const StatusLine = memo(function StatusLine({
  message,
}: {
  message?: ReactNode;
}): ReactNode {
  const { view, level, session, go } = useTable();
  const behind = useSession((state) => state.behind && state.round.id);
  const note = useSession((state) => state.note);
  const practice = useSession((state) => state.practice);
  const daily = useSession(({ round }) => round.deal.daily);
  const isRace = useSession(({ rival }) => rival !== undefined);
  const last = useOnceLoaded(useSession(resultToShow));
  const save = useSaveToResume();

  /** What kind of round this is, for when there is nothing else to say. */
  function kind(): string | undefined {
    if (practice) return 'Practice: it counts no win.';
    return isRace ? view.raceEnds : daily && `The daily for ${dateText(daily)}`;
  }

  function content(): [words: ReactNode, button?: ReactNode] {
    if (behind) {
      const catchUp = (): void => go(roundAddress(level.id, behind));
      return [
        'This round has gone on in another tab.',
        <Button key="catch" tone="accent" onClick={catchUp}>
          Catch up
        </Button>,
      ];
    }
    const words = note ?? message;
    if (last && !note && !(save && last.practice))
      return [null, <ResultLine key="result" ending={last} />];
    if (!save || isRace) return [words ?? kind()];
    return [
      words ?? 'You have an unfinished round.',
      <Button key="resume" tone="accent" onClick={() => session.resume(save)}>
        Resume
      </Button>,
    ];
  }
  const [words, button] = content();

  return (
    <div className={styles.status} data-part="status" role="status">
      {words && <p>{words}</p>}
      <Suspense>{button}</Suspense>
    </div>
  );
});
