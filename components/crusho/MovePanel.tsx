import { ArrowDown, ArrowLeft, ArrowRight, ArrowUp } from 'lucide-react';
import { type ReactNode, useId } from 'react';
import { Button, IconButton } from '@/components/ui/Button';
import { DIRECTIONS, sizeOf } from '@/lib/engine/grid';
import { afterSwap, type Board, type Swap } from '@/lib/games/crusho/board';
import { cellName, readCellName } from '@/lib/games/crusho/names';
import styles from './MovePanel.module.css';

const ICONS = { up: ArrowUp, down: ArrowDown, left: ArrowLeft, right: ArrowRight };

interface Props {
  board: Board;
  text: string;
  onText(text: string): void;
  canSwap: boolean;
  onSwap(swap: Swap): void;
  canCrush: boolean;
  onCrush(): void;
}

/** Playing by name: a text box, four arrows and Crush Once. */
export function MovePanel({
  board,
  text,
  onText,
  canSwap,
  onSwap,
  canCrush,
  onCrush,
}: Props): ReactNode {
  const size = sizeOf(board);
  const cell = readCellName(text, size);
  const ways = DIRECTIONS.filter(
    (direction) => canSwap && cell !== null && afterSwap(board, { cell, direction }),
  );

  function verdict(): [kind: string, words: string] {
    const span = `a1 to ${cellName(board.length - 1, size)}`;
    if (cell === null && text.trim()) return ['unknown', `No such cell: use ${span}`];
    if (canCrush) return ['idle', 'Crush the ready line first'];
    if (cell === null || !canSwap) return ['idle', `Type a cell, ${span}`];
    const name = cellName(cell, size);
    return ways.length > 0
      ? ['movable', `${name} can go ${ways.join(', ')}`]
      : ['stuck', `${name} has no valid move`];
  }
  const [kind, words] = verdict();
  const verdictId = useId();

  return (
    <div className={styles.panel} data-verdict={kind} data-focus-group>
      <label className={styles.field}>
        Candy
        <input
          type="text"
          value={text}
          onChange={({ target }) => onText(target.value)}
          // On a phone the arrows and the verdict may be below the window.
          onClick={({ currentTarget }) =>
            currentTarget.closest('div')!.scrollIntoView({ block: 'nearest' })
          }
          aria-invalid={kind === 'unknown'}
          aria-describedby={verdictId}
          autoCapitalize="none"
          autoComplete="off"
          spellCheck={false}
        />
      </label>
      <p
        className={styles.verdict}
        id={verdictId}
        translate={cell === null ? undefined : 'no'}
        aria-live={text ? 'polite' : 'off'}
      >
        {words}
      </p>
      <div className={styles.arrows}>
        {DIRECTIONS.map((direction) => (
          <IconButton
            key={direction}
            icon={ICONS[direction]}
            label={`Move ${direction}`}
            style={{ gridArea: direction }}
            disabled={!ways.includes(direction)}
            onClick={() => cell !== null && onSwap({ cell, direction })}
          />
        ))}
      </div>
      <Button tone="accent" onClick={onCrush} disabled={!canCrush}>
        Crush Once
      </Button>
    </div>
  );
}
