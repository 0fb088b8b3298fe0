import { columnOf, rowOf } from '@/lib/engine/grid';

export const COLUMN_NAMES = 'abcdefghij';

export function cellName(cell: number, size: number): string {
  return `${COLUMN_NAMES[columnOf(cell, size)]}${rowOf(cell, size) + 1}`;
}

/** The cell that text such as ` C10 ` names, or null. */
export function readCellName(text: string, size: number): number | null {
  const match = /^([a-j])\s*(\d{1,2})$/.exec(text.normalize('NFKC').trim().toLowerCase());
  if (!match) return null;
  const [column, row] = [COLUMN_NAMES.indexOf(match[1]), Number(match[2]) - 1];
  return column < size && row >= 0 && row < size ? row * size + column : null;
}
