import { type ReactNode, useMemo, useState } from 'react';
import { useTable } from '@/components/table/context';
import type { PlayProps } from '@/components/table/levelView';
import { TableLayout } from '@/components/table/TableLayout';
import { UndoButtons } from '@/components/table/UndoButtons';
import { Button } from '@/components/ui/Button';
import { dealAddress, writeAddress } from '@/lib/engine/address';
import { sizeOf } from '@/lib/engine/grid';
import type { CrushoAction } from '@/lib/games/crusho/rules';
import { hintFor } from '@/lib/games/crusho/trail/swapScore';
import {
  dueAction,
  gradesOf,
  movesLeft,
  type TrailEvent,
  type TrailState,
} from '@/lib/games/crusho/trail/rules';
import { STAGES } from '@/lib/games/crusho/trail/stages';
import { pluralize } from '@/lib/engine/format';
import { describeHint } from '../describe';
import { useHint } from '../useHint';
import { Counters } from './Counters';
import { describeBoard, describeMove, pieceName } from './describe';
import styles from './Trail.module.css';
import { TrailBoard } from './TrailBoard';
import { useNewPieces } from './useNewPieces';

/** The stage's name, and the most stars that it can still give. */
function StarsToWin({
  state,
  canSwap,
  assisted,
}: {
  state: TrailState;
  canSwap: boolean;
  assisted: boolean;
}): ReactNode {
  const [two, three] = gradesOf(state);
  // At rest, a win is at least one more move away.
  const most = movesLeft(state) - Number(canSwap);
  const [stars, spare] = most >= three ? [3, three] : [2, two];
  return (
    <p className={styles.prize}>
      <b>{STAGES[state.stage - 1]?.name}</b>
      <span>
        {most >= two && !assisted
          ? `${stars} stars with ${pluralize(spare, 'move')} to spare, unaided`
          : `A star for a win${assisted ? ' with help' : ''}`}
      </span>
    </p>
  );
}

export function TrailPlay({
  round,
  board: view,
  live,
  controls,
}: PlayProps<TrailState, CrushoAction, TrailEvent>): ReactNode {
  const { level, go } = useTable();
  const { rules, deal } = round;
  const { state, change } = view;
  const canSwap = live && !dueAction(state);
  const [asked, showHint] = useHint(change ?? state);
  const lesson = useMemo(
    () => (state.moves === 0 && STAGES[state.stage - 1]?.lesson ? hintFor(state) : undefined),
    [state],
  );
  const hint = asked ?? lesson;
  const newPieces = useNewPieces(deal, state, canSwap);
  // A picked candy belongs to its board.
  const [picked, setPicked] = useState<{ cell: number | null; on: TrailState }>();

  function swap(move: CrushoAction): boolean {
    setPicked(undefined);
    return controls.act(move);
  }

  function showMove(): void {
    controls.assist();
    showHint([hintFor(state)]);
  }

  function message(): ReactNode {
    if (hint) {
      const piece = pieceName(state.board[hint.cell]);
      // The board has no labels, so a cell's name helps only someone with a screen reader.
      return (
        <>
          <span aria-hidden="true">{`Move the marked ${piece} ${hint.direction}. `}</span>
          <span className="visually-hidden">{describeHint(hint, piece, sizeOf(state.board))}</span>
        </>
      );
    }
    if (newPieces && live) return newPieces;
    if (!change || !live) return;
    if (!canSwap) return 'Crushing…';
    if (!change.action) return describeBoard(state);
    return (
      <>
        <span>{describeMove(state, change.events[0])}</span>
        <span className="visually-hidden">{` ${describeBoard(state)}`}</span>
      </>
    );
  }

  return (
    <TableLayout
      message={message()}
      counters={<Counters state={state} />}
      board={
        <TrailBoard
          {...view}
          act={view.act && swap}
          hint={hint}
          selected={picked?.on === state ? picked.cell : null}
          onSelect={(cell) => setPicked({ cell, on: state })}
        />
      }
      tools={
        <>
          {!level.isMade && <Button onClick={() => go(writeAddress(rules, {}))}>Map</Button>}
          {!deal.daily && (
            <Button
              onClick={() => go(dealAddress(rules, deal), { afresh: true })}
              disabled={state.moves === 0}
            >
              Restart
            </Button>
          )}
          <Button onClick={showMove} disabled={!canSwap}>
            Show Move
          </Button>
          <UndoButtons />
        </>
      }
      aside={<StarsToWin state={state} canSwap={canSwap} assisted={round.assisted} />}
    />
  );
}
