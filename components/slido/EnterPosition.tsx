import {
  type CSSProperties,
  type KeyboardEvent,
  type ReactNode,
  type SyntheticEvent,
  useId,
  useState,
} from 'react';
import { useSession, useTable } from '@/components/table/context';
import { Button } from '@/components/ui/Button';
import { Choice } from '@/components/ui/Choice';
import { writeAddress } from '@/lib/engine/address';
import { range, sizeOf } from '@/lib/engine/grid';
import { CLASSIC_SIZES } from '@/lib/games/slido/manifest';
import { isNotation } from '@/lib/games/slido/notation';
import { playableBoard } from '@/lib/games/slido/position';
import { readBoard } from '@/lib/games/slido/positionText';
import { slido } from '@/lib/games/slido/classic';
import { BLANK, type Goal } from '@/lib/games/slido/tiles';
import { describeRows } from './describe';
import styles from './EnterPosition.module.css';
import { forgetList } from './useListedSolution';

const GOALS = [
  { value: 'last', name: 'Gap last' },
  { value: 'first', name: 'Gap first' },
] as const;

const SIZES = range(CLASSIC_SIZES.max + 1)
  .slice(CLASSIC_SIZES.min)
  .map((value) => ({ value, name: `${value}×${value}` }));

export function EnterPosition({ onOpen }: { onOpen(): void }): ReactNode {
  const { go } = useTable();
  const [text, setText] = useState('');
  const [goal, setGoal] = useState<Goal>('last');
  const [size, setSize] = useState(
    useSession(({ round }) => round.deal.size ?? CLASSIC_SIZES.usual),
  );
  const [hasTried, setHasTried] = useState(false);
  const helpId = useId();
  const board = readBoard(text, goal, size);
  const position = playableBoard(board, goal);
  // Half a position is not wrong yet, but a whole one can be judged at once.
  const problem = 'problem' in position && (hasTried || 'value' in board) && position.problem;

  function submit(event: SyntheticEvent): void {
    event.preventDefault();
    setHasTried(true);
    if ('problem' in position) return;
    onOpen();
    forgetList();
    go(writeAddress(slido, { tiles: position.value, goal }));
  }

  /** Enter starts a new row, unless the position is whole and can be opened. */
  function onKeyDown(event: KeyboardEvent): void {
    if (event.key === 'Enter' && 'value' in position) submit(event);
  }

  return (
    <form className={styles.form} onSubmit={submit}>
      <p id={helpId}>
        Type or paste a puzzle row by row, with 0, _ or x for the gap, or give a scramble such as
        R2D2. It opens as practice, with its moves listed.
      </p>
      <div className={styles.pair}>
        <textarea
          aria-label="Position"
          aria-describedby={helpId}
          aria-invalid={Boolean(problem)}
          placeholder={'8 6 7\n2 5 4\n3 _ 1'}
          rows={5}
          spellCheck={false}
          autoCapitalize="none"
          data-autofocus
          value={text}
          onChange={({ target }) => (setText(target.value), setHasTried(false))}
          onKeyDown={onKeyDown}
        />
        {'value' in board ? (
          <div
            className={styles.read}
            role="img"
            aria-label={describeRows(board.value)}
            style={{ '--size': sizeOf(board.value) } as CSSProperties}
          >
            {board.value.map((tile, cell) => (
              <span key={cell}>{tile === BLANK ? '' : tile}</span>
            ))}
          </div>
        ) : (
          <div className={styles.read} />
        )}
      </div>
      {isNotation(text) && (
        <div className={styles.goal}>
          <b>Size</b>
          <Choice label="Size" options={SIZES} value={size} onChange={setSize} />
        </div>
      )}
      <div className={styles.goal}>
        <b>Goal</b>
        <Choice label="Goal" options={GOALS} value={goal} onChange={setGoal} />
      </div>
      <p role="status">{problem || ''}</p>
      <Button type="submit" tone="accent">
        Use this position
      </Button>
    </form>
  );
}
