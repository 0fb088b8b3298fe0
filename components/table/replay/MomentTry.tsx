import { type ReactNode, useEffect } from 'react';
import { coachedDeal } from '@/components/puzzle/coaching';
import type { PuzzleRules } from '@/lib/engine/puzzle';
import type { Moment } from '@/lib/engine/review';
import { startRound } from '@/lib/engine/round';
import type { Player } from '@/lib/player/player';
import { REAL_CLOCK } from '@/lib/session/clock';
import { createRounds } from '@/lib/session/rounds';
import { practiceSaver } from '@/lib/session/saver';
import { createSession } from '@/lib/session/session';
import { TableContext, type TableValue } from '../context';
import { RoundInPlay } from '../RoundInPlay';
import { useConnection } from '../useConnection';
import { useBackCloses } from './useBackCloses';

interface Callbacks {
  onMissed(): void;
  onClose(): void;
}

/** A table of its own, on which the player looks for a better move than a moment's. */
export async function tableFor(
  moment: Moment,
  review: TableValue,
  player: Player,
  { onMissed, onClose }: Callbacks,
): Promise<TableValue> {
  const view = await review.loadPuzzles();
  const { rules } = view;
  const deal = coachedDeal(rules as PuzzleRules, moment.puzzle, {
    counter: ['Review', 'Try'],
    tip: moment.question,
    verdict: (isFound) => [isFound ? 'That is better' : 'That is a better way'],
    ways: () => [{ name: 'Back to the review', run: onClose }],
    exit: { name: 'Back', run: onClose },
    onMissed,
  });
  if ('problem' in deal) throw new Error(deal.problem);
  const saver = practiceSaver(startRound(rules, deal.value, 'moment'));
  const session = createSession(saver, {
    clock: REAL_CLOCK,
    rounds: createRounds(player, rules),
    onMoveOn() {},
  });
  return { ...review, view, rules, level: rules.level, session };
}

function ConnectedRound(): ReactNode {
  useConnection();
  return <RoundInPlay />;
}

export function MomentTry({ table, onClose }: { table: TableValue; onClose(): void }): ReactNode {
  useBackCloses(onClose, true);
  // Escape closes the try, unless the board has used it, as Crusho's does to put a candy down.
  useEffect(() => {
    function listen({ key, target, defaultPrevented }: KeyboardEvent): void {
      if (key !== 'Escape' || defaultPrevented) return;
      if (!(target as Element).closest('dialog')) onClose();
    }
    window.addEventListener('keydown', listen);
    return () => window.removeEventListener('keydown', listen);
  }, [onClose]);

  return (
    <TableContext value={table}>
      <ConnectedRound />
    </TableContext>
  );
}
