import type { ReactNode } from 'react';
import { Table } from '@/components/table/Table';
import { startRound } from '@/lib/engine/round';
import { REAL_CLOCK } from '@/lib/session/clock';
import { practiceSeat } from '@/lib/session/seat';
import { createSession, type Keeper } from '@/lib/session/session';
import styles from './GameScreen.module.css';
import { defaultLevel, type Screens } from './visit';

function standIn(screens: Screens): ReactNode {
  const level = defaultLevel(screens);
  const seat = practiceSeat(startRound(level.game, { seed: 0, size: level.game.sizes?.usual }, ''));
  const session = createSession(seat, { clock: REAL_CLOCK, keeper: {} as Keeper, onMoveOn() {} });
  return (
    <Table
      table={{
        manifest: screens.manifest,
        level,
        session,
        pending: true,
        go() {},
        answer() {},
        linkTo: String,
      }}
    />
  );
}

/**
 * The default level with an empty board, until the deal arrives. Only the build renders it: the
 * browser leaves its HTML as it is, and so spends nothing on a picture that is about to go.
 */
export function EmptyTable(screens: Screens): ReactNode {
  const content =
    typeof window === 'undefined'
      ? { children: standIn(screens) }
      : { dangerouslySetInnerHTML: { __html: '' } };
  return (
    <div
      className={styles.pending}
      data-pending
      inert
      aria-hidden
      suppressHydrationWarning
      {...content}
    />
  );
}
