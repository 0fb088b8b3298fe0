import { Clapperboard } from 'lucide-react';
import { memo, type ReactNode } from 'react';
import { Button, IconButton } from '@/components/ui/Button';
import { statusOf, winningRound } from '@/lib/engine/round';
import { useSetting } from '@/lib/stores/settings';
import { useSession, useTable } from './context';
import { ShareButton } from './ShareButton';
import styles from './StatusLine.module.css';

interface Props {
  message?: string;
  /** Leaves out the last result, where it would be in the way. */
  busy?: boolean;
}

/** One line for the session's note, else the game's own message, else the last result. */
export const StatusLine = memo(function StatusLine({ message, busy }: Props): ReactNode {
  const { level, session } = useTable();
  const alerts = useSetting('alerts');
  const note = useSession((state) => state.note);
  const last = useSession((state) => (state.replay || message || busy ? null : state.last));
  // An announced round is about to give way to the next, which would cut its replay short.
  const leaving = useSession(({ round }) => statusOf(round) in level.alerts);
  const result =
    last &&
    [
      !alerts && level.alerts[statusOf(last)]?.replace(/\w$/, '$&.'),
      level.summary(last),
      last.assisted && '(assisted)',
    ]
      .filter(Boolean)
      .join(' ');

  return (
    <div className={styles.line} data-part="status">
      <p role="status">{note || message || result}</p>
      {last && !leaving && (
        <>
          <IconButton
            icon={Clapperboard}
            label="Watch replay"
            tone="quiet"
            onClick={() => session.watch(last)}
          />
          <ShareButton result={last} />
          {statusOf(last) === 'lost' && last.game.winningLine && (
            <Button onClick={() => session.watch(winningRound(last))}>Watch a win</Button>
          )}
        </>
      )}
    </div>
  );
});
