import { createContext, use } from 'react';
import { useStore } from 'zustand';
import type { Level } from '@/lib/engine/game';
import type { Round } from '@/lib/engine/round';
import type { Rules } from '@/lib/engine/rules';
import type { LinkedResult } from '@/lib/links/resultLink';
import type { Opening } from '@/lib/session/rounds';
import type { Session, SessionState } from '@/lib/session/sessionTypes';
import type { LevelView } from './levelView';

/** A result that a link has brought, and what the player has chosen to do with it. */
export interface SharedResult extends LinkedResult {
  choice?: 'race' | 'watch';
  /** The player's own round of that deal, to watch beside it. */
  mine?: Round;
}

export interface TableValue {
  view: LevelView;
  /** The view's rules, and their level. */
  rules: Rules;
  level: Level;
  session: Session;
  /** Whether the address named a deal, and not only a level. */
  namesDeal: boolean;
  shared?: SharedResult;
  /** Races or watches the shared result. With no choice, it goes back to the invitation. */
  choose(choice?: SharedResult['choice'], mine?: Round): void;
  /** Opens another address of this game, given as its query. */
  go(query: string, opening?: Opening): void;
  /** Loads the view of this game's puzzles. */
  loadPuzzles(): Promise<LevelView>;
  /** A full link to this game's page, with this query. */
  linkTo(query: string): string;
}

export const TableContext = createContext<TableValue | null>(null);

export function useTable(): TableValue {
  const table = use(TableContext);
  if (!table) throw new Error('This component belongs inside a Table.');
  return table;
}

export function useSession<T>(select: (state: SessionState) => T): T {
  return useStore(useTable().session.store, select);
}
