import { createContext, use } from 'react';
import { useStore } from 'zustand';
import type { GameInfo } from '@/lib/games/catalog';
import type { Session, SessionState } from '@/lib/stores/session';
import type { Level } from './level';

export interface TableValue {
  info: GameInfo;
  level: Level;
  session: Session;
  /** Opens another address of this game, given as its query. */
  go(query: string): void;
}

export const TableContext = createContext<TableValue | null>(null);

export function useTable(): TableValue {
  const table = use(TableContext);
  if (!table) throw new Error('This component belongs inside a GameScreen.');
  return table;
}

export function useSession<T>(select: (state: SessionState) => T): T {
  return useStore(useTable().session.store, select);
}
