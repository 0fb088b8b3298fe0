import { type ReactNode, useRef, useState } from 'react';
import { Button } from '@/components/ui/Button';
import { ByDevice } from '@/components/ui/ByDevice';
import { columnOf, rowOf } from '@/lib/engine/grid';
import { CellGrid } from './CellGrid';
import styles from './Make.module.css';

export interface Brush {
  /** The character that stands for it in a board's rows. */
  mark: string;
  name: string;
  picture: ReactNode;
}

interface Props {
  label: string;
  rows: readonly string[];
  /** The first is chosen to begin with, and the last rubs out. */
  brushes: readonly Brush[];
  /** The marks of brushes that get no button. Cells that already have such a mark are still drawn. */
  withheld?: readonly string[];
  onPaint(rows: string[], continues: boolean): void;
}

/** A board and its brushes. A stroke that starts on the brush's own mark rubs out. */
export function Painter({ label, rows, brushes, withheld, onPaint }: Props): ReactNode {
  const [chosen, setChosen] = useState(brushes[0]);
  const offered = brushes.filter(({ mark }) => !withheld?.includes(mark));
  const brush = offered.includes(chosen) ? chosen : offered[0];
  const stroke = useRef<string>(undefined);
  const [marks, columns, rubber] = [rows.join(''), rows[0].length, brushes.at(-1)!];
  const brushAt = (cell: number): Brush =>
    brushes.find(({ mark }) => mark === marks[cell]) ?? rubber;

  function paint(cells: readonly number[], mark: string, continues: boolean): void {
    stroke.current = mark;
    const painted = rows.map((row, y) =>
      [...row].map((old, x) => (cells.includes(y * columns + x) ? mark : old)).join(''),
    );
    onPaint(painted, continues);
  }

  function choose(next: Brush): void {
    setChosen(next);
    stroke.current = undefined;
  }

  return (
    <>
      <div className={styles.brushes} role="group" aria-label="Brushes">
        {offered.map((one) => (
          <Button
            key={one.mark}
            aria-label={one.name}
            title={one.name}
            aria-pressed={one === brush}
            data-icon
            onClick={() => choose(one)}
          >
            <span>{one.picture}</span>
          </Button>
        ))}
      </div>
      <p className={styles.brushName}>
        <b>{`${brush.name}. `}</b>
        <ByDevice
          touch="Tap or drag, and again to rub out."
          keys="Click or drag to paint, and again to rub out. Arrows move, Space paints, and Shift with an arrow sweeps."
        />
      </p>
      <CellGrid
        label={label}
        rows={rows.length}
        columns={columns}
        nameOf={(cell) =>
          `${brushAt(cell).name}, row ${rowOf(cell, columns) + 1}, column ${columnOf(cell, columns) + 1}`
        }
        draw={(cell) => brushAt(cell).picture}
        onPress={(cell) => paint([cell], (brushAt(cell) === brush ? rubber : brush).mark, false)}
        onSweep={(cells) =>
          paint(cells, stroke.current ?? brush.mark, stroke.current !== undefined)
        }
      />
    </>
  );
}
