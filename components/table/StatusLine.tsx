import { Clapperboard } from 'lucide';
import { memo, type ReactNode } from 'react';
import { Button, IconButton } from '@/components/ui/Button';
import { lengthOf, type Round, statusOf, winningRound } from '@/lib/engine/round';
import { REAL_CLOCK } from '@/lib/session/clock';
import { createPlayback } from '@/lib/session/playback';
import { ALERTS, useSetting } from '@/lib/stores/settings';
import { useSession, useTable } from './context';
import { resultLine } from './level';
import { ShareButton } from './ShareButton';
import styles from './StatusLine.module.css';

interface Props {
  message?: string;
  /** Leaves out all but the message, where more would be in the way. */
  busy?: boolean;
}

function ResultButtons({ round }: { round: Round }): ReactNode {
  const { session } = useTable();
  const watch = (whole: Round): void => session.watch(createPlayback(whole, REAL_CLOCK));
  return (
    <>
      <IconButton
        icon={Clapperboard}
        label="Watch replay"
        tone="quiet"
        onClick={() => watch(round)}
      />
      <ShareButton result={round} />
      {statusOf(round) === 'lost' && round.game.winningLine && (
        <Button onClick={() => watch(winningRound(round))}>Watch a win</Button>
      )}
    </>
  );
}

/** One line for the game's own message, else the last result, else which daily this is. */
export const StatusLine = memo(function StatusLine({ message, busy }: Props): ReactNode {
  const { level } = useTable();
  const alerts = useSetting(ALERTS);
  const quiet = useSession(({ playback }) => Boolean(playback || message || busy));
  const last = useSession((state) => (quiet ? null : state.last));
  const daily = useSession(({ round }) => (quiet ? undefined : round.deal.daily));
  const onTable = useSession(({ round }) => round === last);
  const playedOn = useSession(({ round }) => round !== last && lengthOf(round) > 0);

  const announcement = last ? level.alerts[statusOf(last)] : undefined;
  /** With alerts off, this line is all that announces a result. */
  const announces = !alerts && announcement !== undefined && !playedOn;
  const lead = announces ? announcement.replace(/\w$/, '$&.') : !onTable && 'Last round:';

  return (
    <div className={styles.room} data-part="status">
      <div className={styles.line} data-announces={announces || undefined}>
        <p role="status">
          {message}
          {last ? `${lead || ''} ${resultLine(level, last)}` : daily && `The daily for ${daily}`}
        </p>
        {/* An announced round is about to give way to the next, which would cut its replay short. */}
        {last && !(onTable && announcement) && <ResultButtons round={last} />}
      </div>
    </div>
  );
});
