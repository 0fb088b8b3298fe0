import { type ReactNode, useMemo, useState } from 'react';
import { useSession } from '@/components/table/context';
import type { PlayProps } from '@/components/table/level';
import { Stage } from '@/components/table/Stage';
import { UndoButtons } from '@/components/table/UndoButtons';
import { Button } from '@/components/ui/Button';

import { sizeOf } from '@/lib/engine/grid';
import type { Swap } from '@/lib/games/crusho/board';
import { type Hint, hintsFor } from '@/lib/games/crusho/hints';
import { cellName, readCellName } from '@/lib/games/crusho/names';
import {
  type CrushoAction,
  type CrushoEvent,
  type CrushoState,
  dueAction,
} from '@/lib/games/crusho/rules';
import { CrushoBoard } from './CrushoBoard';
import styles from './CrushoPlay.module.css';
import { describeChange, describeHint } from './describe';
import { MovePanel } from './MovePanel';

interface Props extends PlayProps<CrushoState, CrushoAction, CrushoEvent> {
  /** The level's own counters, under the score. */
  progress: ReactNode;
}

export function CrushoPlay({ round, board: view, live, controls, progress }: Props): ReactNode {
  const { state, change } = view;
  const { board } = state;
  const size = sizeOf(board);
  const due = useMemo(() => dueAction(state), [state]);
  // A typed cell belongs to its round, and a hint to its moment in that round.
  const [typed, setTyped] = useState({ text: '', roundId: round.id });
  const text = typed.roundId === round.id ? typed.text : '';
  const setText = (next: string): void => setTyped({ text: next, roundId: round.id });
  const moment = change ?? state;
  const stepwise = useSession((session) => session.stepwise);
  const [shown, setShown] = useState<{ hint: Hint; on: typeof moment; count: number } | null>(null);
  const hint = shown?.on === moment ? shown.hint : null;
  const selected = readCellName(text, size);
  const canSwap = live && !due;

  function swap(move: Swap, typed: boolean): boolean {
    setText('');
    setShown(null);
    return controls.act(move, typed);
  }

  function showMove(): void {
    const hints = hintsFor(board);
    if (!round.game.endless) controls.assist();
    setShown({
      hint: hints[Math.floor(Math.random() * hints.length)],
      on: moment,
      count: (shown?.count ?? 0) + 1,
    });
  }

  return (
    <div
      className={styles.crusho}
      onClickCapture={({ target }) => (target as Element).closest('button') && setShown(null)}
    >
      <Stage
        message={
          hint
            ? describeHint(hint, board)
            : change
              ? describeChange(state, change.events[0], stepwise)
              : undefined
        }
        board={
          <div className={styles.columns}>
            <div className={styles.scorePanel}>
              <p
                className={styles.score}
                data-colour={state.lastCrushed}
                style={
                  state.lastCrushed
                    ? { background: `var(--color-${state.lastCrushed})` }
                    : undefined
                }
              >
                Score: {state.score}
              </p>
              {progress}
              <div className={styles.buttons}>
                <Button onClick={controls.next}>New Game</Button>
                <Button onClick={showMove} disabled={!canSwap}>
                  Show Move
                </Button>
              </div>
              <div className={styles.undo}>
                <UndoButtons />
              </div>
            </div>
            <CrushoBoard
              {...view}
              act={view.act && ((move) => swap(move as Swap, false))}
              hintCount={shown?.count}
              hint={hint}
              selected={selected}
              onSelect={(cell) => setText(cell === null ? '' : cellName(cell, size))}
            />
            <MovePanel
              board={board}
              text={text}
              onText={setText}
              canSwap={canSwap}
              onSwap={(move) => swap(move, true)}
              canCrush={live && due === 'crush' && stepwise}
              onCrush={() => controls.act('crush', true)}
            />
          </div>
        }
      />
    </div>
  );
}
