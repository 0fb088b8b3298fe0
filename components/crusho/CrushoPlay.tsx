import { type ReactNode, useMemo, useState } from 'react';
import { useSession, useTable } from '@/components/table/context';
import type { PlayProps } from '@/components/table/levelView';
import { TableLayout } from '@/components/table/TableLayout';
import { UndoButtons } from '@/components/table/UndoButtons';
import { Button } from '@/components/ui/Button';
import { sizeOf } from '@/lib/engine/grid';
import type { Swap } from '@/lib/games/crusho/board';
import { hintsFor } from '@/lib/games/crusho/hints';
import { cellName, readCellName } from '@/lib/games/crusho/names';
import {
  type CrushoAction,
  type CrushoEvent,
  type CrushoState,
  dueAction,
} from '@/lib/games/crusho/rules';
import { CrushoBoard } from './CrushoBoard';
import { describeChange, describeHint } from './describe';
import { MovePanel } from './MovePanel';
import { useHint } from './useHint';

interface Props extends PlayProps<CrushoState, CrushoAction, CrushoEvent> {
  /** One more than the level's own. */
  counter?: ReactNode;
}

export function CrushoPlay({ round, board: view, live, controls, counter }: Props): ReactNode {
  const { Counters } = useTable().view;
  const { state, change } = view;
  const { board } = state;
  const size = sizeOf(board);
  const due = useMemo(() => dueAction(state), [state]);
  const stepwise = useSession((session) => session.stepwise);
  const [hint, showHint] = useHint(change ?? state);
  // A typed cell belongs to its round.
  const [typed, setTyped] = useState({ text: '', roundId: round.id });
  const text = typed.roundId === round.id ? typed.text : '';
  const setText = (next: string): void => setTyped({ text: next, roundId: round.id });
  const canSwap = live && !due;

  function swap(move: Swap, byName: boolean): boolean {
    setText('');
    return controls.act(move, byName);
  }

  function showMove(): void {
    if (!round.rules.level.endless) controls.assist();
    showHint(hintsFor(board));
  }

  function message(): string | undefined {
    if (hint) return describeHint(hint, board[hint.cell], size);
    if (!change) return;
    const afterUndo =
      !change.action && round.rules.level.endless ? ' After an undo it cannot be your best.' : '';
    return describeChange(state, change.events[0], stepwise) + afterUndo;
  }

  return (
    <TableLayout
      message={message()}
      counters={
        <>
          <Counters state={state} time={null} />
          {counter}
        </>
      }
      board={
        <CrushoBoard
          {...view}
          act={view.act && ((move) => swap(move as Swap, false))}
          hint={hint}
          selected={readCellName(text, size)}
          onSelect={(cell) => setText(cell === null ? '' : cellName(cell, size))}
        />
      }
      tools={
        <>
          <Button onClick={controls.next}>New Game</Button>
          <Button onClick={showMove} disabled={!canSwap}>
            Show Move
          </Button>
          <UndoButtons />
        </>
      }
      aside={
        <MovePanel
          board={board}
          text={text}
          onText={setText}
          canSwap={canSwap}
          onSwap={(move) => swap(move, true)}
          canCrush={live && due === 'crush' && stepwise}
          onCrush={() => controls.act('crush', true)}
        />
      }
    />
  );
}
