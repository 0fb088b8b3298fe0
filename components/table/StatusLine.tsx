import { memo, type ReactNode } from 'react';
import { Button } from '@/components/ui/Button';
import { dateText } from '@/components/ui/dates';
import { useLazy } from '@/components/ui/useLazy';
import { isPractice, roundAddress } from '@/lib/engine/address';
import { lengthOf, nextMove } from '@/lib/engine/round';
import { saveToResume } from '@/lib/session/saving';
import { saves } from '@/lib/stores/saves';
import { useSession, useTable } from './context';
import { loadResult } from './parts';
import styles from './StatusLine.module.css';

/** The id of the unfinished round that the first move of this one would send to the history. */
function useSaveToResume(): string | undefined {
  const fresh = useSession(({ round }) =>
    lengthOf(round) > 0 || nextMove(round) || isPractice(round.game, round.deal) ? null : round,
  );
  return saves.useRecords(({ records }) =>
    fresh ? saveToResume(fresh, records)?.round : undefined,
  );
}

/** One place for whatever there is to say. Its room is always kept, so that nothing moves. */
export const StatusLine = memo(function StatusLine({
  message,
}: {
  message?: ReactNode;
}): ReactNode {
  const { level, session, go } = useTable();
  const behind = useSession((state) => state.behind && state.round.id);
  const note = useSession((state) => state.note);
  const daily = useSession(({ round }) => round.deal.daily);
  // A round that is still on the table is about to have its alert, or is under its card.
  const last = useSession(({ last, card, round, finished }) =>
    card || (last?.round === round && !finished && !level.alerts) ? null : last,
  );
  const result = useLazy(loadResult, last !== null);
  const save = useSaveToResume();

  function content(): [words: ReactNode, button?: ReactNode] {
    if (behind) {
      const catchUp = (): void => go(roundAddress(level.game, behind));
      return [
        'This round has gone on in another tab.',
        <Button key="catch" tone="accent" onClick={catchUp}>
          Catch up
        </Button>,
      ];
    }
    const words = note ?? message;
    if (last && !note && !(save && last.practice))
      return [null, result && <result.ResultLine ending={last} />];
    if (!save) return [words ?? (daily && `The daily for ${dateText(daily)}`)];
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
      {button}
    </div>
  );
});
