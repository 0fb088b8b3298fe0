import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { IconButton } from '@/components/ui/Button';
import type { Input } from '@/components/ui/keys';
import { useInputs } from '@/components/ui/useInputs';
import { useTable } from '../context';
import styles from './Replay.module.css';
import { useBackCloses } from './useBackCloses';

const INPUTS: readonly Input[] = [{ command: 'close', label: 'Close the replay', keys: ['Esc'] }];

interface Props {
  /** What follows the game's name. */
  title: string;
  boards: ReactNode;
  children: ReactNode;
}

/** One or two rounds on show, with a panel under or beside them. */
export function ReplayLayout({ title, boards, children }: Props): ReactNode {
  const { level, session, shared, choose } = useTable();

  function close(): void {
    const { round, rival } = session.store.getState().watching!;
    const wasInvited =
      shared?.choice === 'watch' && !shared.untimed && shared.round === (rival ?? round);
    if (wasInvited) choose();
    else session.watch(null);
  }
  // A version 1 link opens straight on its replay, so there Back leaves the page.
  const leave = useBackCloses(close, !shared?.untimed);
  useInputs(INPUTS, (_, { repeat }) => {
    if (!repeat) leave();
    return true;
  });

  return (
    <div className={styles.replay}>
      <div className={styles.head}>
        <h1>
          <span>{`${level.game.name} `}</span>
          <span>{title}</span>
        </h1>
        <IconButton icon={X} label="Close replay" data-close onClick={leave} />
      </div>
      <div className={styles.boards}>{boards}</div>
      <div className={styles.panel}>{children}</div>
    </div>
  );
}
